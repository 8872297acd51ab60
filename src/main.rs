//! The `h5rmg` command.

mod cli;

fn main() -> std::process::ExitCode {
    cli::main()
}
