//! The instant on show, as the start of a simulated run.

use itertools::Itertools;
use serde_json::{Value as Json, json};

use super::Replay;
use crate::scenario::Scenario;
use crate::scenario::document::{to_text, written};
use crate::words::{Text, say};

/// The What if grid is for typing in, so longer logs lose their start.
const MOST_ENTRIES: u64 = 24;

impl Replay {
    /// A scenario file whose nodes begin in these states. It fails unless every log is known.
    pub fn what_if(&self) -> Result<String, Text> {
        let run = &self.recording().run;
        let id = |node| run.nodes.id(node).0;
        let all = run
            .nodes
            .in_order()
            .map(|it| (it, self.states.at(it, self.position.step as usize)));
        let all = all.filter(|it| it.1.is_member());
        let all = all.map(|(node, shown)| match &shown.log {
            Some(log) if log.last().is_some() => Ok((node, shown, log)),
            _ => Err(say!(recording_what_if_no_log {
                node: run.name(node)
            })),
        });
        let all: Vec<_> = all.try_collect()?;
        // Every log keeps its last entry, by which votes are decided.
        let longest = all.iter().map(|it| it.2.len()).max().unwrap_or(0);
        let shortest = all.iter().map(|it| it.2.len()).min().unwrap_or(0);
        let unknown = all.iter().map(|it| it.2.start()).max().unwrap_or(0);
        let spare = longest
            .saturating_sub(MOST_ENTRIES)
            .min(shortest.saturating_sub(1));
        let skipped = spare.max(unknown);
        if skipped > 0 && shortest <= skipped || longest - skipped > 40 * MOST_ENTRIES {
            return Err(say!(recording_what_if_far_apart));
        }
        let states = all.iter().map(|(node, shown, log)| {
            let terms = (skipped + 1..=log.len())
                .filter_map(|it| log.term_at(it))
                .collect_vec();
            let mut state = json!({
                "node": id(*node),
                "term": shown.term.max(terms.last().copied()).unwrap_or(0),
                "commit": shown.commit.unwrap_or(0).min(log.len()).saturating_sub(skipped),
                "log": terms,
            });
            state["voted_for"] = shown
                .voted_for
                .map_or(json!(crate::scenario::NONE), |it| json!(id(it)));
            state
        });
        let down = all.iter().filter(|it| it.1.down.is_some());
        let time = self.position.time;
        let mut keys = json!({
            "title": say!(recording_what_if_title { time }),
            "description": say!(recording_what_if_description { skipped, first: skipped + 1 }),
            "algorithm": "raft",
            "nodes": all.iter().map(|it| id(it.0)).collect_vec(),
            "state": states.collect_vec(),
            "events": down.map(|it| json!({ "at": 0, "crash": id(it.0) })).collect_vec(),
        });
        let leader = all
            .iter()
            .filter(|it| it.1.leads())
            .max_by_key(|it| it.1.term);
        if let Some((leader, ..)) = leader {
            keys["leader"] = json!(id(*leader));
        }
        let mut named = keys.clone();
        named["names"] = all.iter().map(|it| run.nodes.names.of(id(it.0))).collect();
        // A scenario is stricter about names than a log is.
        let checked = |keys: &Json| {
            let text = to_text(&written(keys));
            Scenario::from_toml(&text).map(|_| text)
        };
        let with_names = (!run.nodes.names.is_empty()).then(|| checked(&named).ok());
        match with_names.flatten() {
            Some(text) => Ok(text),
            None => checked(&keys).map_err(|error| Text::verbatim(error.on_line(None))),
        }
    }
}
