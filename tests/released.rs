//! What users stored with a release gives the same results in every later one.
//! `tests/released/README.md` says what is recorded, and how a wrong result is corrected.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde::Deserialize;
use serde_json::{Map, Value, json};

const CRC_32: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);

const RELEASES: [&str; 3] = ["version-1", "version-1.1", "version-2"];

#[derive(Deserialize)]
struct Case {
    name: String,
    /// A scenario's text, a share link, or a command's arguments.
    source: String,
    result: Value,
}

/// Parts of recorded results that were wrong, by the name of their case.
#[derive(Deserialize)]
struct Correction {
    why: String,
    results: Map<String, Value>,
}

fn stored(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released");
    folder.join(name)
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

fn cases(file: &str) -> Vec<Case> {
    let paths = RELEASES.iter().map(|release| stored(release).join(file));
    let lines: String = (paths.filter(|it| it.exists()).map(|it| read(&it))).collect();
    let parse = |line| serde_json::from_str(line).unwrap();
    let mut cases: Vec<Case> = lines.lines().map(parse).collect();
    assert!(!cases.is_empty());
    // How many states a search visits is the explorer's own business.
    for case in &mut cases {
        case.result.as_object_mut().map(|it| it.remove("states"));
    }
    let corrections = read(&stored("corrections.json"));
    for correction in serde_json::from_str::<Vec<Correction>>(&corrections).unwrap() {
        assert!(!correction.why.is_empty());
        for case in &mut cases {
            if let Some(patch) = correction.results.get(&case.name) {
                merge(&mut case.result, patch);
            }
        }
    }
    cases
}

fn merge(target: &mut Value, patch: &Value) {
    match patch {
        Value::Object(fields) if target.is_object() => {
            for (key, value) in fields {
                merge(&mut target[key], value);
            }
        }
        _ => *target = patch.clone(),
    }
}

/// The parts of `actual` that contradict `recorded`. Keys that were added later contradict nothing.
fn difference(recorded: &Value, actual: &Value) -> Option<Value> {
    match (recorded, actual) {
        (Value::Object(recorded), Value::Object(_)) => {
            let changed: Map<String, Value> = (recorded.iter())
                .filter_map(|(key, value)| Some((key.clone(), difference(value, &actual[key])?)))
                .collect();
            (!changed.is_empty()).then(|| changed.into())
        }
        (Value::Array(recorded), Value::Array(items)) if recorded.len() == items.len() => {
            let mut pairs = recorded.iter().zip(items);
            let differs = pairs.any(|(recorded, item)| difference(recorded, item).is_some());
            differs.then(|| actual.clone())
        }
        _ => (recorded != actual).then(|| actual.clone()),
    }
}

fn assert_unchanged(file: &str, result_of: impl Fn(&Case) -> Value) {
    let complaint = |case: &Case| {
        let now = difference(&case.result, &result_of(case))?;
        let was = difference(&now, &case.result).unwrap_or_default();
        Some(format!("{:?}: {now}\n    was {was}", case.name))
    };
    let changed: Vec<String> = cases(file).iter().filter_map(complaint).collect();
    let (count, list) = (changed.len(), changed.join("\n"));
    assert!(count == 0, "{count} results in {file} changed:\n{list}");
}

fn ringleader(arguments: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ringleader"));
    let output = command.args(arguments).output().unwrap();
    let complaint = String::from_utf8_lossy(&output.stderr);
    let status = output.status.code();
    assert!(matches!(status, Some(0 | 1)), "{arguments:?}: {complaint}");
    output
}

fn printed_json(output: &Output) -> Value {
    serde_json::from_slice(&output.stdout).unwrap()
}

/// Saves a file where it can be run by hand after a failure.
fn saved(name: &str, ending: &str, text: &str) -> String {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("released");
    let path = folder.join(format!("{name}.{ending}"));
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, text).unwrap();
    path.to_str().unwrap().into()
}

/// A trace entry without its label and caption, whose wording may improve.
fn line(entry: &Value) -> String {
    let fields = ["time", "event", "node", "from", "to", "kind", "epoch"].map(|key| &entry[key]);
    let given = fields.into_iter().filter(|it| !it.is_null());
    let words: Vec<String> = given.map(Value::to_string).collect();
    words.join(" ").replace('"', "") + "\n"
}

/// The report, with its trace reduced to a checksum. Violations are compared in the report alone,
/// so that correcting a monitor cannot hide a change in what the nodes did.
fn summary(output: &Output) -> Value {
    let mut report = printed_json(output);
    let entries = report["trace"].as_array().unwrap().iter();
    let lines: Vec<String> = (entries.filter(|it| it["event"] != "violation").map(line)).collect();
    let checksum = CRC_32.checksum(lines.concat().as_bytes());
    report["trace"] = json!({ "entries": lines.len(), "crc": checksum });
    for violation in report["violations"].as_array_mut().unwrap() {
        violation.as_object_mut().unwrap().remove("sentence");
    }
    report["exit"] = output.status.code().into();
    report
}

fn run(scenario: &str) -> Output {
    ringleader(&["run", scenario, "--json", "--trace"])
}

fn run_text(case: &Case) -> Value {
    summary(&run(&saved(&case.name, "toml", &case.source)))
}

/// Whether the transcript is headed "Algorithm: title".
fn has_title(scenario: &str) -> bool {
    let transcript = String::from_utf8(ringleader(&["run", scenario]).stdout).unwrap();
    transcript.lines().next().unwrap().contains(": ")
}

fn rows(table: &[u8]) -> Vec<Map<String, Value>> {
    let mut reader = csv::Reader::from_reader(table);
    let headings = reader.headers().unwrap().clone();
    let row = |record: csv::Result<csv::StringRecord>| {
        let record = record.unwrap();
        let cells = headings.iter().zip(&record);
        cells.map(|(key, cell)| (key.into(), cell.into())).collect()
    };
    reader.records().map(row).collect()
}

#[test]
fn built_in_lessons_run_as_they_did() {
    assert_unchanged("lessons.jsonl", run_text);
}

#[test]
fn built_in_names_still_open_their_algorithms() {
    for case in cases("lessons.jsonl") {
        let report = printed_json(&ringleader(&["run", &case.name, "--json"]));
        assert_eq!(report["algorithm"], case.result["algorithm"]);
    }
}

#[test]
fn random_faults_end_as_they_did() {
    assert_unchanged("faults.jsonl", run_text);
}

#[test]
fn saved_runs_of_programs_replay_without_them() {
    assert_unchanged("programs.jsonl", run_text);
}

#[test]
fn links_open_whole_at_their_positions() {
    assert_unchanged("links.jsonl", |case| {
        let output = run(&case.source);
        let mut result = summary(&output);
        // The command warns when the link's own hash of the trace no longer fits.
        result["stale"] = (!output.stderr.is_empty()).into();
        result["titled"] = has_title(&case.source).into();
        result
    });
}

#[test]
fn searches_find_what_they_found() {
    assert_unchanged("searches.jsonl", |case| {
        let scenario = saved(&case.name, "toml", &case.source);
        let mut finding = printed_json(&ringleader(&["explore", &scenario, "--json"]));
        if let Some(found) = finding["counterexample"].as_object_mut() {
            let name = format!("{}-counterexample", case.name);
            let replay = saved(&name, "toml", found["scenario"].as_str().unwrap());
            found.insert("scenario".into(), summary(&run(&replay)));
        }
        finding
    });
}

#[test]
fn sweeps_measure_what_they_measured() {
    assert_unchanged("sweeps.jsonl", |case| {
        let arguments: Vec<&str> = case.source.split(' ').collect();
        rows(&ringleader(&arguments).stdout).into()
    });
}

#[test]
fn a_class_gets_the_marks_that_it_got() {
    let marks = |table: &[u8]| -> Vec<Value> {
        let mark = |row: Map<String, Value>| {
            let is_flagged = row["flags"] != "";
            json!([row["name"], row["verdict"], row["actions"], is_flagged])
        };
        rows(table).into_iter().map(mark).collect()
    };
    let [lesson, sheet, recorded] = ["lesson.toml", "class.csv", "marks.csv"]
        .map(|name| stored("version-1/homework").join(name));
    let output = ringleader(&["grade", lesson.to_str().unwrap(), sheet.to_str().unwrap()]);
    assert_eq!(marks(&output.stdout), marks(read(&recorded).as_bytes()));
}

#[test]
fn programs_that_were_handed_in_as_links_get_the_marks_that_they_got() {
    let scores = |table: &[u8]| -> Vec<Value> {
        let score = |row: Map<String, Value>| json!([row["name"], row["score"], row["passed"]]);
        rows(table).into_iter().map(score).collect()
    };
    let [lesson, links, recorded] = ["lesson.toml", "handed-in", "marks.csv"]
        .map(|name| stored("version-2/homework").join(name));
    let [lesson, links] = [&lesson, &links].map(|it| it.to_str().unwrap());
    let output = ringleader(&["check", lesson, "--submissions", links, "--unconfined"]);
    assert_eq!(scores(&output.stdout), scores(read(&recorded).as_bytes()));
}

#[test]
fn recordings_show_what_they_showed() {
    assert_unchanged("recordings.jsonl", |case| {
        let file = saved(&case.name, "jsonl", &case.source);
        printed_json(&ringleader(&["view", &file, "--json"]))
    });
}

#[test]
fn files_and_links_that_use_every_key_give_their_traces() {
    let files = fs::read_dir(stored("version-1")).unwrap();
    let paths = files.map(|entry| entry.unwrap().path());
    let traces: Vec<_> = (paths.filter(|it| it.extension() == Some("trace".as_ref()))).collect();
    assert_eq!(traces.len(), 18);
    for trace in traces {
        let path = trace.with_extension("");
        let scenario = match path.extension() == Some("link".as_ref()) {
            true => read(&path),
            false => path.to_str().unwrap().into(),
        };
        let output = run(&scenario);
        let report = printed_json(&output);
        let entries = report["trace"].as_array().unwrap().iter();
        let steps: String = (entries.filter(|it| it["event"] != "send").map(line)).collect();
        let (time, leaders) = (&report["time"], &report["leaders"]);
        let total = &report["messages"]["total"];
        let transcript = format!("{steps}at {time}: leaders {leaders}, {total} messages\n");
        assert_eq!(transcript, read(&trace), "{path:?}");
        assert!(output.stderr.is_empty() && has_title(&scenario), "{path:?}");
    }
}
