//! The autograder's zip, laid out and run as Gradescope's specification says.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use super::support::*;

fn results(course: &Course, name: &str) -> Value {
    serde_json::from_str(&course.read(name)).unwrap()
}

#[test]
fn the_autograder_takes_any_file_name_and_always_leaves_results() {
    let course = Course::new();
    marked(&mut course.command(&["check", "week.toml", "--autograder", "grader.zip"]));
    let unpack = "python3 -m zipfile -e grader.zip autograder/source && cp autograder/source/run_autograder autograder";
    assert!(
        Command::new("sh")
            .args(["-c", unpack])
            .current_dir(course.path(""))
            .status()
            .unwrap()
            .success()
    );
    let mut zip = zip::ZipArchive::new(fs::File::open(course.path("grader.zip")).unwrap()).unwrap();
    for script in ["setup.sh", "run_autograder"] {
        assert_eq!(
            zip.by_name(script).unwrap().unix_mode().unwrap() & 0o111,
            0o111
        );
    }
    let notices = course.read("autograder/source/NOTICES");
    assert!(notices.contains("- clap ") && notices.contains("Permission is hereby granted"));
    let run = |name: &str, text: &str| {
        fs::remove_dir_all(course.path("autograder/submission")).ok();
        course.write(&format!("autograder/submission/{name}"), text);
        let status = Command::new("bash")
            .arg("run_autograder")
            .current_dir(course.path("autograder"))
            .output();
        assert!(status.unwrap().status.success());
        results(&course, "autograder/results/results.json")
    };
    for name in ["My ring (2).py", "src/ring.PY", "answer.txt"] {
        assert_eq!(run(name, RIGHT)["score"], json!(100.0), "{name}");
    }
    let essay = run("essay.pdf", "");
    assert!(
        essay["score"] == 0.0
            && essay["tests"][0]["output"]
                .as_str()
                .unwrap()
                .contains("essay.pdf")
    );
    for secret in ["source/assignment.toml", "results/results.json"] {
        let path = course.path("autograder").join(secret);
        assert_eq!(
            run("sly.py", &format!("open({path:?})\n{RIGHT}"))["score"],
            json!(0.0)
        );
    }
    for broken in ["assignment.toml", "ringleader"] {
        course.write(&format!("autograder/source/{broken}"), "broken");
        let left = run("ring.py", RIGHT);
        assert!(
            left["score"].is_null() && left["output"].as_str().unwrap().contains("ot marked"),
            "{left}"
        );
    }
}

#[test]
fn one_named_program_is_confined_too_and_its_marks_add_up() {
    let course = Course::new();
    let lesson = course.path("week.toml");
    for (first_line, score) in [(String::new(), 30.0), (format!("open({lesson:?})"), 0.0)] {
        for (flag, program, right) in [
            ("--program", "mine.py", RIGHT),
            ("--command", "python3 mine.py", RIGHT_COMMAND),
        ] {
            course.write("mine.py", format!("{first_line}\n{right}"));
            course
                .command(&[
                    "check",
                    "week.toml",
                    flag,
                    program,
                    "--gradescope",
                    "results.json",
                    "--points",
                    "30",
                ])
                .output()
                .unwrap();
            let results = results(&course, "results.json");
            let tests = results["tests"].as_array().into_iter().flatten();
            let sum: f64 = tests.map(|it| it["score"].as_f64().unwrap()).sum();
            assert_eq!(
                (sum, results["score"].as_f64().unwrap_or(0.0)),
                (score, score),
                "{results}"
            );
        }
    }
}
