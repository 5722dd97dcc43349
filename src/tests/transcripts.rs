//! The scenarios in `src/algorithms/*/transcripts`. Each ends with its run's captions, as comments.
//!
//! `UPDATE_TRANSCRIPTS=1` writes those afresh. It leaves `[expect]`, which must hold all the same.

use std::path::PathBuf;
use std::{env, fs};

use walkdir::WalkDir;

use crate::narration::narrate;
use crate::scenario::Scenario;
use crate::sim::{Run, Sim};

const HEADING: &str = "\n# Transcript\n";

fn transcript(run: &Run) -> String {
    let mut sim = Sim::new(&run.setup);
    let mut lines = String::new();
    while let Some(record) = sim.recorded(|it| it.step_towards_end(&run.events, run.end_time())) {
        if record.notable {
            let caption = narrate(record, &sim, run).caption;
            lines += &format!("# {:>4} ms  {caption}\n", sim.now());
        }
    }
    lines
}

pub(super) fn paths() -> Vec<PathBuf> {
    let files = WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src/algorithms"));
    let paths = files.into_iter().map(|it| it.unwrap().into_path());
    let paths = Vec::from_iter(paths.filter(|it| it.extension() == Some("toml".as_ref())));
    assert!(!paths.is_empty());
    paths
}

#[test]
fn each_scenario_meets_its_expectation_and_goes_as_its_transcript_says() {
    for path in paths() {
        let name = path.display();
        let text = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
        let (source, recorded) = text.split_once(HEADING).unwrap_or((&text, ""));
        let scenario = Scenario::from_toml(source).unwrap_or_else(|it| panic!("{name}: {it}"));
        assert!(!scenario.expect.is_empty(), "{name} expects nothing");
        let unmet = scenario.expect.unmet(&Sim::finished(&scenario.run));
        assert!(unmet.is_empty(), "{name}: {}", unmet[0]);

        let played = transcript(&scenario.run);
        if env::var_os("UPDATE_TRANSCRIPTS").is_some() {
            fs::write(&path, [source, HEADING, &played].concat()).unwrap();
        } else {
            assert!(played == recorded, "{name} now goes:\n{played}");
        }
    }
}
