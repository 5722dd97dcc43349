//! The built-in scenarios and quizzes: the files under `scenarios/`, and free play.

use super::{AuthoredQuestion, Result, Scenario, questions, spelling};
use crate::algorithms::ALGORITHMS;
use crate::programs::{Brief, Program};
use crate::protocol::{Algorithm, Hazard, OptionValue};
use crate::sim::{Run, Setup};
use crate::words::{Text, in_english, say};

/// Algorithm, file name without its ending, and text.
static FILES: &[(&str, &str, &str)] = include!(concat!(env!("OUT_DIR"), "/scenarios.rs"));

const QUIZ: &str = "quiz";
const FREE_PLAY: &str = "free-play";
/// The lessons in these have a program of their own for an algorithm.
const PROGRAM_FOLDERS: [&str; 2] = ["assignment", "program"];
/// The lessons that only the path lists.
const PATH_FOLDER: &str = "path";

/// The levels of the built-in path, in order.
pub(crate) const PATH: [&str; 27] = [
    "path/crash-the-leader",
    "path/next-in-line",
    "path/cheapest-election",
    "le-lann/challenge-exact-cost",
    "chang-roberts/challenge-two-leaders",
    "bully/challenge-wrong-winner",
    "path/broken-promise",
    "path/the-bully-returns",
    "lease/challenge-stale-write",
    "path/first-to-wake",
    "path/no-majority",
    "raft/challenge-leaderless",
    "raft/challenge-vote-twice",
    "path/lose-a-commit",
    "path/read-the-past",
    "path/write-twice",
    "path/raft-time-out",
    "path/raft-stand",
    "path/raft-vote",
    "path/raft-win",
    "path/raft-step-down",
    "path/raft-append",
    "path/raft-catch-up",
    "path/raft-repair",
    "path/raft-guard",
    "path/raft-commit",
    "path/raft-learn",
];

/// Released lessons that only repeat the one beside them. They open by name, but students' menus leave them out.
pub(crate) const REPEATS: [(&str, &str); 4] = [
    ("bully/cascade", "bully/leader-dies"),
    ("chang-roberts/equal-ids", "chang-roberts/anonymous-ring"),
    ("paxos/adopted-value", "paxos/two-proposers"),
    ("paxos/forgotten-promise", "synod/forgetful-acceptor"),
];

pub(crate) fn find_algorithm(typed: &str) -> Result<&'static Algorithm> {
    let names: Vec<&str> = ALGORITHMS.iter().map(|it| it.info.name.as_str()).collect();
    let index = spelling::choose(typed, &names, |typed| say!(unknown_algorithm { typed }))?;
    Ok(&ALGORITHMS[index])
}

/// Each scenario's short name and text, in menu order.
pub(crate) fn files(wanted: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    FILES.iter().filter_map(move |&(folder, stem, text)| {
        // A file's leading number only sets its place in the menu.
        let name = stem.trim_start_matches(|c: char| c.is_ascii_digit() || c == '-');
        (folder == wanted && stem != QUIZ).then_some((name, text))
    })
}

/// An algorithm's built-in scenarios, as `ALGORITHM/NAME`, in menu order.
pub(crate) fn names(algorithm: &Algorithm) -> Vec<String> {
    let short_names = files(&algorithm.info.name)
        .map(|(name, _)| name)
        .chain([FREE_PLAY]);
    let full = |name| format!("{}/{name}", algorithm.info.name);
    short_names.map(full).collect()
}

/// The built-in assignments, and then the Python that lessons ask students to change.
pub(crate) fn program_names() -> Vec<String> {
    let names = |folder| files(folder).map(move |(name, _)| format!("{folder}/{name}"));
    PROGRAM_FOLDERS.into_iter().flat_map(names).collect()
}

fn find_in(folder: &str, wanted: &str) -> Result<Scenario> {
    let (names, texts): (Vec<_>, Vec<_>) = files(folder).unzip();
    let index = spelling::choose(wanted, &names, |typed| {
        let algorithm = Text::verbatim(folder);
        say!(unknown_scenario { algorithm, typed })
    })?;
    let mut lesson = Scenario::from_toml(texts[index])?;
    lesson.name = Some(format!("{folder}/{}", names[index]));
    if lesson.level.as_ref().is_some_and(|it| it.continues) {
        start_from_solution(&mut lesson.run, &Scenario::from_toml(texts[index - 1])?);
    }
    Ok(lesson)
}

/// A stage's starter is the solution of the stage before, so its file need not repeat that.
fn start_from_solution(run: &mut Run, before: &Scenario) {
    let brief = run.program().map(|it| Brief::clone(&it.brief));
    let brief = Brief {
        source: before.level.as_ref().and_then(|it| it.program.clone()),
        ..brief.unwrap_or_default()
    };
    run.adopt(&Program::new(brief, None));
}

/// A name with no algorithm before it belongs to the first algorithm.
pub(crate) fn find(typed: &str) -> Result<Scenario> {
    if let Some((start, name)) = typed.split_once('/')
        && let Some(folder) =
            (PROGRAM_FOLDERS.iter().chain([&PATH_FOLDER])).find(|it| spelling::same_name(it, start))
    {
        return find_in(folder, name);
    }
    let (algorithm, wanted) = match typed.split_once('/') {
        Some((algorithm, name)) => (find_algorithm(algorithm)?, name),
        None => (&ALGORITHMS[0], typed),
    };
    let file = files(&algorithm.info.name).find(|(name, _)| spelling::same_name(name, wanted));
    let (name, mut scenario) = match file {
        Some((name, text)) => (name, Scenario::from_toml(text)?),
        None if spelling::same_name(FREE_PLAY, wanted) => (FREE_PLAY, free_play(algorithm)),
        None => {
            let known: Vec<&str> = files(&algorithm.info.name)
                .map(|it| it.0)
                .chain([FREE_PLAY])
                .collect();
            return Err(spelling::unknown(wanted, &known, |typed| {
                let algorithm = Text::verbatim(&algorithm.info.name);
                say!(unknown_scenario { algorithm, typed })
            }));
        }
    };
    scenario.name = Some(format!("{}/{name}", algorithm.info.name));
    Ok(scenario)
}

fn free_play(algorithm: &Algorithm) -> Scenario {
    let mut setup = Setup::new(algorithm);
    let recovers = algorithm.info.survives(Hazard::Crashes);
    setup.leader = setup
        .nodes
        .last()
        .copied()
        .filter(|_| recovers && algorithm.info.elects);
    if let Some(detection) = algorithm.info.detection {
        setup.settings.set(detection, OptionValue::Flag(true));
    }
    let events = Vec::new();
    let until = None;
    let (title, description) = free_play_heading(algorithm);
    Scenario {
        title: in_english(|| title.to_string()),
        description: in_english(|| description.to_string()),
        ..Scenario::new(Run {
            setup,
            events,
            until,
        })
    }
}

fn free_play_heading(algorithm: &Algorithm) -> (Text, Text) {
    let recovers = algorithm.info.survives(Hazard::Crashes);
    (
        say!(free_play_title),
        match algorithm.info.proposes {
            true => say!(free_play_of_proposals),
            false => say!(free_play_description { recovers }),
        },
    )
}

impl Scenario {
    /// Its title and description, for a reader of any language. Free play has no file to hold them.
    pub fn heading(&self) -> (Text, Text) {
        match &self.name {
            Some(name) if name.ends_with(FREE_PLAY) => free_play_heading(&self.run.setup.algorithm),
            _ => (Text::prose(&self.title), Text::prose(&self.description)),
        }
    }
}

/// The knowledge check of an algorithm; empty if it has none.
pub(crate) fn quiz(algorithm: &Algorithm) -> Result<Vec<AuthoredQuestion>> {
    let wanted = (algorithm.info.name.as_str(), QUIZ);
    match FILES.iter().find(|file| (file.0, file.1) == wanted) {
        Some((.., text)) => questions::read_quiz(text, &Setup::new(algorithm)),
        None => Ok(Vec::new()),
    }
}
