//! What `ringleader view` prints: sentences for a person, or JSON for a program.

use std::io;

use serde::Serialize;
use serde_json::Number;

use super::event::{Name, Term};
use super::rules::{Judgement, Verdict};
use super::{Recording, Recordings};
use crate::words::{Text, say};

/// Any more are left out of the plain report, from the middle.
const MOST_ELECTIONS: usize = 40;
const MOST_CHANGES: usize = 40;
const MOST_CLUSTERS: usize = 20;
const MOST_UNKNOWN_LINES: usize = 5;

#[derive(Serialize)]
pub(crate) struct Report<'a> {
    elections: Vec<Elected<'a>>,
    violations: Vec<Violation>,
    /// The rules that the recording lacks the data for.
    unjudged: Vec<Unjudged>,
    events: usize,
    unknown_lines: usize,
    cluster: &'a str,
    clusters: Vec<Cluster<'a>>,
}

#[derive(Serialize)]
struct Elected<'a> {
    node: &'a Name,
    term: Option<Term>,
    time: Number,
}

#[derive(Serialize)]
struct Violation {
    property: &'static str,
    time: Number,
    sentence: Text,
    hint: Text,
    evidence: Vec<Quotation>,
}

#[derive(Serialize)]
struct Quotation {
    place: String,
    text: String,
}

#[derive(Serialize)]
struct Unjudged {
    property: &'static str,
    reason: Text,
}

#[derive(Serialize)]
struct Cluster<'a> {
    name: &'a str,
    broken: Vec<&'static str>,
}

impl<'a> Report<'a> {
    /// Times and nodes are as the recording gives them.
    pub fn of(all: &'a Recordings, chosen: usize) -> Report<'a> {
        let recording = &all.clusters[chosen];
        let run = &recording.run;
        let time = |line: usize| {
            let time = run.lines[line].event.time;
            let fractional = Number::from_f64(time).filter(|_| time.fract() != 0.0);
            fractional.unwrap_or((time as i64).into())
        };
        let elections = recording.facts.wins.iter().map(|win| Elected {
            node: run.nodes.recorded(win.node),
            term: win.term,
            time: time(win.line),
        });
        let quote = |&line: &usize| Quotation {
            place: run.files.address(&run.lines[line].place),
            text: run.files.quote(&run.lines[line].place),
        };
        let violations = recording.breaches().map(|(rule, breach)| Violation {
            property: rule.property,
            time: time(breach.line()),
            sentence: breach.sentence.clone().named(&run.nodes.names),
            hint: rule.hint.clone(),
            evidence: breach.evidence.iter().map(quote).collect(),
        });
        let unjudged = recording
            .judgements
            .iter()
            .filter_map(|rule| match &rule.verdict {
                Verdict::Unknown(reason) => Some(Unjudged {
                    property: rule.property,
                    reason: reason.clone(),
                }),
                _ => None,
            });
        let cluster = |it: &'a Recording| Cluster {
            name: &it.name,
            broken: it.breaches().map(|(rule, _)| rule.property).collect(),
        };
        Report {
            elections: elections.collect(),
            violations: violations.collect(),
            unjudged: unjudged.collect(),
            events: run.lines.len(),
            unknown_lines: all.unknown.count,
            cluster: &recording.name,
            clusters: all.clusters.iter().map(cluster).collect(),
        }
    }
}

/// Gives `print` each line of the report, with how deeply it is indented. The verdict comes last,
/// where a terminal leaves it in view.
pub(crate) fn write_plainly(
    all: &Recordings,
    chosen: usize,
    print: &mut dyn FnMut(usize, &Text) -> io::Result<()>,
) -> io::Result<()> {
    let recording = &all.clusters[chosen];
    let sections = [
        vec![(0, recording.summary())],
        clusters(all, chosen),
        unknown_lines(all),
        elections(recording),
        changes(recording),
        rules(recording),
        breaches(recording),
    ];
    recording.run.nodes.names.scope(|| {
        for (index, section) in sections.iter().filter(|it| !it.is_empty()).enumerate() {
            if index > 0 {
                print(0, &Text::default())?;
            }
            section
                .iter()
                .try_for_each(|(depth, it)| print(*depth, it))?;
        }
        Ok(())
    })
}

type Section = Vec<(usize, Text)>;

fn clusters(all: &Recordings, chosen: usize) -> Section {
    if all.clusters.len() == 1 {
        return Vec::new();
    }
    let heading = say!(recording_report_clusters {
        count: all.clusters.len(),
        name: all.clusters[chosen].label()
    });
    let is_few = all.clusters.len() <= MOST_CLUSTERS;
    let listed = all.clusters.iter().filter(|it| is_few || it.is_broken());
    let rows = listed.take(MOST_CLUSTERS).map(|cluster| {
        let broken = cluster
            .breaches()
            .map(|(rule, _)| Text::verbatim(rule.property));
        let row = say!(recording_report_cluster {
            name: cluster.label(),
            count: cluster.breaches().count(),
            broken: Text::series(broken)
        });
        (1, row)
    });
    [(0, heading)].into_iter().chain(rows).collect()
}

fn unknown_lines(all: &Recordings) -> Section {
    let count = all.unknown.count;
    let mut section =
        Vec::from_iter((count > 0).then(|| (0, say!(recording_unknown_lines { count }))));
    for (place, cause) in all.unknown.first.iter().take(MOST_UNKNOWN_LINES) {
        let (address, text) = (all.files.address(place), all.files.quote(place));
        section.push((1, Text::verbatim(format_args!("{address}  {text}"))));
        section.extend((!cause.is_blank()).then(|| (2, cause.clone())));
    }
    section
}

fn elections(recording: &Recording) -> Section {
    let Recording {
        run,
        facts,
        elections,
        ..
    } = recording;
    let mut section = vec![(
        0,
        say!(recording_report_elections {
            count: elections.len()
        }),
    )];
    let left_out = MOST_ELECTIONS / 2..elections.len().saturating_sub(MOST_ELECTIONS / 2);
    for (index, election) in elections.iter().enumerate() {
        if !left_out.contains(&index) {
            let heading = say!(recording_report_election {
                term: election.term,
                time: run.lines[election.line].at as u64,
                outcome: election.outcome(run)
            });
            section.push((1, heading));
            section.extend(election.account(run, facts).into_iter().map(|it| (2, it)));
        } else if index == left_out.start {
            section.push((
                1,
                say!(recording_report_left_out {
                    count: left_out.len()
                }),
            ));
        }
    }
    section
}

fn changes(Recording { run, facts, .. }: &Recording) -> Section {
    let changes = &facts.membership.changes;
    let rows = changes.iter().take(MOST_CHANGES).map(|change| {
        say!(recording_report_change {
            time: run.lines[change.line].at as u64,
            sentence: change.sentence(run)
        })
    });
    let count = changes.len().saturating_sub(MOST_CHANGES);
    let rest = (count > 0).then(|| say!(recording_report_left_out { count }));
    let heading = (!changes.is_empty()).then(|| (0, say!(recording_report_members)));
    let rows = rows.chain(rest).map(|it| (1, it));
    heading.into_iter().chain(rows).collect()
}

fn rules(recording: &Recording) -> Section {
    let row = |Judgement { claim, verdict, .. }: &Judgement| {
        let claim = claim.clone();
        match verdict {
            Verdict::Holds => say!(recording_report_holds { claim }),
            Verdict::Broken(_) => say!(recording_report_broken { claim }),
            Verdict::Unknown(reason) => say!(recording_report_unknown {
                claim,
                reason: reason.clone()
            }),
        }
    };
    let rows = recording.judgements.iter().map(|it| (1, row(it)));
    [(0, say!(recording_report_rules))]
        .into_iter()
        .chain(rows)
        .collect()
}

fn breaches(recording: &Recording) -> Section {
    let run = &recording.run;
    let mut section = Vec::new();
    for (rule, breach) in recording.breaches() {
        let heading = say!(recording_report_breach {
            first: section.is_empty(),
            time: run.lines[breach.line()].at as u64,
            sentence: breach.sentence.clone()
        });
        section.push((0, heading));
        for place in breach.evidence.iter().map(|&it| &run.lines[it].place) {
            let (address, text) = (run.files.address(place), run.files.quote(place));
            section.push((1, Text::verbatim(format_args!("{address}  {text}"))));
        }
        let hint = say!(recording_report_hint {
            rule: Text::verbatim(rule.property),
            hint: rule.hint.clone()
        });
        section.push((1, hint));
    }
    if section.is_empty() {
        section.push((0, recording.acquittal()));
    }
    section
}
