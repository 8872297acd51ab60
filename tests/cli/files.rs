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
fn no_output_replaces_a_template_or_a_preset() {
    let sandbox = Sandbox::new();
    sandbox.run("template show ring -o t.toml").succeeds();
    sandbox.write("p.toml", "template = 't.toml'");
    let before = ["t.toml", "p.toml"].map(|file| sandbox.read(file));
    for command in [
        "generate --template t.toml --save-preset t.toml",
        "generate --template t.toml --preview ./t.toml",
        "generate --preset p.toml --report t.toml",
        "generate --preset p.toml --save-preset p.toml",
        "batch --seeds 1 --template ring,t.toml --csv t.toml",
        "batch --seeds 1 --preset p.toml --csv p.toml",
        "batch --seeds 1 --preset p.toml --report t.toml",
        "template graph t.toml -o t.toml",
        "template show t.toml -o t.toml",
        "template import t.toml -o t.toml",
    ] {
        for force in ["", "--force"] {
            sandbox.run(&format!("{command} {force}")).is_refused("for something else too");
        }
    }
    assert_eq!(["t.toml", "p.toml"].map(|file| sandbox.read(file)), before);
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
    use std::process::{Child, Command, Stdio};

    use crate::support::{Run, Sandbox};

    const BINARY: &str = env!("CARGO_BIN_EXE_h5rmg");
    const NOBODY: u32 = 65_534;
    const SIGINT: i32 = 2;
    const POLL: std::time::Duration = std::time::Duration::from_millis(5);

    /// Runs with room for only the first few KiB of any file, as on a full disk.
    fn run_on_a_full_disk(sandbox: &Sandbox, arguments: &str) -> Run {
        let script = format!("ulimit -f 4; exec \"$0\" {arguments}");
        Run::of(Command::new("sh").args(["-c", &script, BINARY]).current_dir(sandbox.path(".")))
    }

    fn send(signal: &str, child: &Child) {
        let script = format!("kill -{signal} {}", child.id());
        assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
    }

    /// Starts a pool, and returns once it has written a map.
    fn pool_under_way(sandbox: &Sandbox, command: &mut Command) -> Child {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        while !sandbox.path("pool/index.csv").exists() {
            assert_eq!(child.try_wait().unwrap(), None);
            std::thread::sleep(POLL);
        }
        child
    }

    #[track_caller]
    fn assert_the_index_has_every_map(sandbox: &Sandbox) {
        let mut files =
            Vec::from_iter(sandbox.read_csv("pool/index.csv").into_iter().map(|row| row["file"].clone()));
        files.push("index.csv".to_owned());
        files.sort();
        assert_eq!(sandbox.list("pool"), files);
    }

    #[test]
    fn a_pool_that_is_cut_short_keeps_its_index() {
        let hang_up = cfg!(target_os = "linux").then_some(("HUP", 1));
        for (name, signal) in [("INT", SIGINT), ("TERM", 15)].into_iter().chain(hang_up) {
            let sandbox = Sandbox::new();
            let child = pool_under_way(
                &sandbox,
                &mut sandbox.command("generate --size 72 --seed 1 --count 1000 -o pool"),
            );
            send(name, &child);
            assert_eq!(child.wait_with_output().unwrap().status.signal(), Some(signal));
            assert_the_index_has_every_map(&sandbox);
        }
    }

    #[test]
    fn a_pool_under_nohup_outlives_a_hang_up() {
        let sandbox = Sandbox::new();
        let mut command = Command::new("nohup");
        command.arg(BINARY).args("generate --size 72 --seed 1 --count 12 -o pool".split(' '));
        let child = pool_under_way(&sandbox, command.current_dir(sandbox.path(".")));
        send("HUP", &child);
        assert!(child.wait_with_output().unwrap().status.success());
        assert_eq!(sandbox.read_csv("pool/index.csv").len(), 12);
    }

    #[test]
    fn ctrl_c_again_stops_a_pool_that_is_stuck() {
        let sandbox = Sandbox::new();
        // The second map's preview is a pipe that nobody reads.
        assert!(Command::new("mkfifo").arg(sandbox.path("map-02.png")).status().unwrap().success());
        let mut command = sandbox.command("generate --size 72 --seed 1 --count 3 -o pool --preview map.png");
        let mut child = pool_under_way(&sandbox, &mut command);
        while sandbox.list("pool").iter().filter(|name| name.ends_with(".h5m")).count() < 2 {
            assert_eq!(child.try_wait().unwrap(), None);
            std::thread::sleep(POLL);
        }
        // Signals that come close together count as one.
        let ended = (0..1000).find_map(|_| {
            send("INT", &child);
            std::thread::sleep(POLL);
            child.try_wait().unwrap()
        });
        child.kill().unwrap();
        assert_eq!(ended.and_then(|status| status.signal()), Some(SIGINT));
        assert!(!sandbox.read_csv("pool/index.csv").is_empty());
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
    fn a_read_only_folder_is_named_before_any_work() {
        let sandbox = Sandbox::new();
        // Permissions do not bind root, so root runs a copy of the binary as somebody else.
        assert!(Command::new("cp").arg(BINARY).arg(sandbox.path("h5rmg")).status().unwrap().success());
        fs::create_dir_all(sandbox.path("shut/Maps")).unwrap();
        let allow =
            |folder, mode| fs::set_permissions(sandbox.path(folder), Permissions::from_mode(mode)).unwrap();
        allow(".", 0o777);
        allow("shut/Maps", 0o555);
        for (arguments, cause) in [
            ("generate -o shut/Maps/map.h5m", "cannot write shut/Maps/map.h5m: Permission denied"),
            ("generate --preview shut/Maps/map.png", "cannot write shut/Maps/map.png"),
            ("generate -o shut/Maps", "cannot write in the folder shut/Maps"),
            ("generate --install --game shut", "run as an administrator"),
            ("batch --seeds 1 --csv rows.csv --report shut/Maps/all.html", "cannot write shut/Maps/all.html"),
            ("batch --seeds 1 --csv rows.csv --keep shut/Maps", "cannot write in the folder shut/Maps"),
        ] {
            let mut command = Command::new(sandbox.path("h5rmg"));
            if sandbox.path("h5rmg").metadata().unwrap().uid() == 0 {
                command.uid(NOBODY);
            }
            Run::of(command.args(arguments.split(' ')).current_dir(sandbox.path("."))).is_refused(cause);
            assert_eq!(sandbox.list("."), ["h5rmg", "shut"]);
        }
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
        send("INT", &child);
        let rows = early.into_iter().chain(lines).filter(|line| line.contains(".h5m")).count();
        let ended = child.wait_with_output().unwrap();

        assert_eq!(ended.status.signal(), Some(SIGINT));
        let summary: serde_json::Value = serde_json::from_slice(&ended.stdout).unwrap();
        assert_eq!((&summary["interrupted"], &summary["made"]), (&true.into(), &rows.into()));
        assert_eq!(sandbox.list("maps").len(), rows);
        sandbox.run("check maps").succeeds();
    }
}
