//! No mishap leaves half a file or harms one that was there.

use crate::support::Sandbox;

#[test]
fn an_existing_file_is_replaced_only_with_force() {
    let sandbox = Sandbox::new();
    sandbox.generate("good.h5m", "--seed 1 --size 72");
    for (file, command) in [
        ("old.h5m", "generate --size 72 -o old.h5m"),
        ("old.png", "generate --size 72 --preview old.png"),
        ("old.toml", "generate --size 72 --save-preset old.toml"),
        ("drawn.png", "render good.h5m -o drawn.png"),
        ("old.html", "check good.h5m --report old.html"),
        ("old.csv", "batch --seeds 1 --size 72 --csv old.csv"),
    ] {
        sandbox.write(file, "precious");
        let before = sandbox.list(".");
        sandbox.run(command).is_refused(&format!("{file} already exists; add --force"));
        assert_eq!((sandbox.list("."), sandbox.read(file)), (before, b"precious".to_vec()));
        sandbox.run(&format!("{command} --force")).succeeds();
        assert_ne!(sandbox.read(file), b"precious");
    }
}

#[test]
fn not_even_force_writes_over_the_commands_own_map() {
    let sandbox = Sandbox::new();
    sandbox.run("generate -o map.h5m --preview ./map.h5m --force").is_refused("for something else too");
    sandbox.generate("map.h5m", "--seed 1 --size 72");
    sandbox.run("render map.h5m -o map.h5m --force").is_refused("for something else too");
    sandbox.run("check map.h5m --report map.h5m --force").is_refused("for something else too");
}

#[test]
fn a_missing_folder_is_named_before_anything_is_written() {
    let sandbox = Sandbox::new();
    sandbox.run("generate -o nowhere/map.h5m").is_refused("there is no folder nowhere");
    sandbox.run("generate --report nowhere/map.html").is_refused("there is no folder nowhere");
    assert_eq!(sandbox.list("."), [""; 0]);
}

#[cfg(unix)]
mod unix {
    use std::fs::{self, Permissions};
    use std::io::{BufRead, BufReader};
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::{CommandExt, ExitStatusExt};
    use std::process::{Command, Stdio};

    use crate::support::{Run, Sandbox};

    const BINARY: &str = env!("CARGO_BIN_EXE_h5rmg");
    const NOBODY: u32 = 65_534;
    const SIGINT: i32 = 2;

    /// Runs with room for only the first few KiB of any file, as on a full disk.
    fn run_on_a_full_disk(sandbox: &Sandbox, arguments: &str) -> Run {
        let script = format!("ulimit -f 4; exec \"$0\" {arguments}");
        Run::of(Command::new("sh").args(["-c", &script, BINARY]).current_dir(sandbox.path(".")))
    }

    #[test]
    fn a_full_disk_keeps_the_old_map_and_leaves_no_other_file() {
        let sandbox = Sandbox::new();
        sandbox.write("map.h5m", "precious");
        run_on_a_full_disk(&sandbox, "generate -o map.h5m --force").is_refused("cannot write map.h5m");
        assert_eq!(
            (sandbox.list("."), sandbox.read_text("map.h5m")),
            (vec!["map.h5m".into()], "precious".into())
        );
    }

    #[test]
    fn a_full_disk_leaves_whole_rows() {
        let sandbox = Sandbox::new();
        run_on_a_full_disk(&sandbox, "batch --seeds 1..900 --size 72 --csv rows.csv")
            .is_refused("cannot write rows.csv");
        assert!(sandbox.read("rows.csv").ends_with(b"\n"));
        assert!(!sandbox.read_csv("rows.csv").is_empty());
    }

    #[test]
    fn a_read_only_folder_is_named() {
        let sandbox = Sandbox::new();
        // Permissions do not bind root, so root runs a copy of the binary as somebody else.
        assert!(Command::new("cp").arg(BINARY).arg(sandbox.path("h5rmg")).status().unwrap().success());
        let mut command = Command::new(sandbox.path("h5rmg"));
        if sandbox.path("h5rmg").metadata().unwrap().uid() == 0 {
            command.uid(NOBODY);
        }
        fs::set_permissions(sandbox.path("."), Permissions::from_mode(0o555)).unwrap();
        let run = Run::of(command.args(["generate", "-o", "map.h5m"]).current_dir(sandbox.path(".")));
        fs::set_permissions(sandbox.path("."), Permissions::from_mode(0o700)).unwrap();
        run.is_refused("cannot write map.h5m: Permission denied");
        assert_eq!(sandbox.list("."), ["h5rmg"]);
    }

    #[test]
    fn a_closed_pipe_still_gets_its_map() {
        let sandbox = Sandbox::new();
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = sandbox.command("generate --terrains sand,sand -o map.h5m");
        Run::of(command.stderr(writer.try_clone().unwrap()).stdout(writer)).succeeds();
        sandbox.run("check map.h5m").succeeds();
    }

    #[test]
    fn ctrl_c_loses_no_finished_row_and_leaves_only_whole_maps() {
        let sandbox = Sandbox::new();
        let mut command =
            sandbox.command("batch --seeds 1..1000000 --size 72 --csv /dev/stderr --keep maps --json");
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
        let early: Vec<String> = lines.by_ref().take(3).collect();
        assert!(
            Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap().success()
        );
        let rows = early.into_iter().chain(lines).filter(|line| line.contains(".h5m")).count();
        let ended = child.wait_with_output().unwrap();

        assert_eq!(ended.status.signal(), Some(SIGINT));
        let summary: serde_json::Value = serde_json::from_slice(&ended.stdout).unwrap();
        assert_eq!((&summary["interrupted"], &summary["made"]), (&true.into(), &rows.into()));
        assert_eq!(sandbox.list("maps").len(), rows);
        sandbox.run("check maps").succeeds();
    }
}
