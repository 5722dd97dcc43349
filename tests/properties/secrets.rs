//! Nothing that a student gets holds the solution or a hidden check.

use std::fs::{read_dir, read_to_string};

use super::support::{file, ringleader};
use super::{block, changed, class_of, never_defers};

const SOLUTION: &str = "only-in-the-solution";
const SEED: &str = "98765432";

/// Its solution is wrong, so that marking it makes replays.
fn with_secrets() -> String {
    let solution = format!(
        "[assignment]\nsolution = '''# {SOLUTION}\n{}'''",
        never_defers()
    );
    let task = changed(block("toml"), "[assignment]", &solution);
    format!(
        "{task}\n[[assignment.checks]]\nname = 'Unseen'\nhidden = true\nstarters = 'all'\nseed = {SEED}0\n"
    )
}

#[test]
fn no_starter_saved_run_or_replay_holds_a_secret() {
    let (task, program) = (
        file("task.toml", &with_secrets()),
        file("mine.py", &never_defers()),
    );
    let mut given = vec![ringleader(&["check", &task, "--starter"]).stdout];
    for flags in [&["--program", &program][..], &["--trust-program"]] {
        let saved = file("saved.toml", "");
        ringleader(&[&["run", &task, "--save", &saved], flags].concat());
        given.push(read_to_string(saved).unwrap());
        given.push(ringleader(&[&["explore", &task, "--json"], flags].concat()).stdout);
    }
    for flags in [&["--program", &program][..], &[]] {
        let folder = class_of(&[("check-1.toml", "")]);
        let arguments = ["check", &task, "--json", "--replays", &folder];
        let report = ringleader(&[&arguments, flags].concat()).stdout;
        assert!(!report.contains(SOLUTION) && !report.contains(SEED));
        assert!(report.contains("Unseen"), "{report}");
        let replays = read_dir(folder).unwrap();
        given.extend(replays.map(|it| read_to_string(it.unwrap().path()).unwrap()));
    }
    assert_eq!(given.len(), 11);
    for text in given {
        assert!(text.contains("inside"), "{text}");
        assert!(
            [SOLUTION, SEED, "Unseen"]
                .iter()
                .all(|it| !text.contains(it)),
            "{text}"
        );
    }
}

#[test]
fn a_copy_with_no_check_left_still_runs_and_has_its_starter() {
    let (lesson, _) = block("toml").split_once("[[assignment.checks]]").unwrap();
    let copy = file("copy.toml", &format!("{lesson}checks = []"));
    let starter = file(
        "mine.py",
        &ringleader(&["check", &copy, "--starter"]).stdout,
    );
    let run = ringleader(&["run", &copy, "--program", &starter]);
    assert!(run.stdout.contains("all_served"), "{}", run.stderr);
}

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
#[test]
fn an_autograder_has_the_hidden_checks_and_no_solution() {
    let path = file("autograder.zip", "");
    ringleader(&[
        "check",
        &file("task.toml", &with_secrets()),
        "--autograder",
        &path,
    ]);
    let mut zip = zip::ZipArchive::new(std::fs::File::open(path).unwrap()).unwrap();
    let text = std::io::read_to_string(zip.by_name("assignment.toml").unwrap()).unwrap();
    assert!(text.contains(SEED) && text.contains("one_inside") && !text.contains(SOLUTION));
}
