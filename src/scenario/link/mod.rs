//! Share links: `run=1.` and then a packed text, in a URL's fragment.
//!
//! The text's first line is `STEP TIME HASH NAME`: the position, a hash of the trace, and the
//! built-in scenario's name if it has one. The rest is the scenario as TOML.

mod packing;

use super::document::Document;
use super::file::Origin;
use super::limits::MAX_TIME;
use super::{Error, Opened, Result, Scenario, catalogue};
use crate::identity::trace::trace_hash;
use crate::sim::{MAX_STEPS, Position, Run};
use crate::words::{Text, say};

const MARKER: &str = "run=";
const VERSION: u32 = 1;
const MAX_CHARS: usize = 200_000;

/// Whether `source` is a URL, or the end of one, and not a name or a scenario's text.
pub(crate) fn is_link(source: &str) -> bool {
    let start = source.trim_start().trim_start_matches(['<', '(']);
    // A scenario's text may open with a comment that holds a URL.
    if let Some(fragment) = start.strip_prefix('#') {
        return holds_run(fragment);
    }
    let first_word = start.split_whitespace().next().unwrap_or_default();
    let scheme = first_word.split_once("://").map(|(scheme, _)| scheme);
    let is_url = scheme.is_some_and(|it| it.bytes().all(|byte| byte.is_ascii_alphabetic()));
    is_url || first_word.split('#').any(holds_run)
}

/// Whether a fragment is `run=…`, after any number of the page's own `key=value&`.
fn holds_run(fragment: &str) -> bool {
    let is_key = |key: &str| {
        key.bytes()
            .all(|it| it.is_ascii_alphanumeric() || b"-_".contains(&it))
    };
    let is_setting = |part: &&str| {
        let has_key = part.split_once('=').is_some_and(|(key, _)| is_key(key));
        has_key && !part.contains(['"', '\''])
    };
    let first_word = fragment
        .split(char::is_whitespace)
        .next()
        .unwrap_or_default();
    let mut parts = first_word.split('&').take_while(is_setting);
    parts.any(|part| part.starts_with(MARKER))
}

/// The fragment that opens `scenario` at `position`.
pub(crate) fn make(scenario: &Scenario, position: Position) -> Result<String> {
    let body = match scenario.name {
        // The catalogue has the lesson's words, so the link need not.
        Some(_) if scenario.student().is_none() => {
            Scenario::new(without_captions(&scenario.run)).to_link_text()
        }
        _ => scenario.to_link_text(),
    };
    let Position { step, time } = position;
    let hash = trace_hash(&scenario.run);
    let name = scenario.name.as_deref().unwrap_or_default();
    within_limits(&format!("{step} {time} {hash} {name}\n{body}"))
}

/// The fragment that opens a saved run at its start. It keeps the program's steps, and so plays
/// without the student's other modules, and up to a step that would hang. If that is too long, the
/// link leaves them to be worked out.
#[cfg(all(feature = "instructor", target_arch = "wasm32"))]
pub(crate) fn with_steps(saved: &str) -> Result<String> {
    let scenario = Scenario::from_toml(saved)?;
    let hash = trace_hash(&scenario.run);
    within_limits(&format!("0 0 {hash} \n{saved}"))
        .or_else(|_| make(&scenario, Position::default()))
}

fn within_limits(text: &str) -> Result<String> {
    let link = from_text(text);
    if link.len() > MAX_CHARS || text.len() > packing::MAX_UNPACKED_BYTES {
        return Err(too_long(packing::MAX_UNPACKED_BYTES));
    }
    Ok(link)
}

pub(crate) fn from_text(text: &str) -> String {
    format!("{MARKER}{VERSION}.{}", packing::pack(text))
}

pub(crate) fn open(source: &str) -> Result<Opened> {
    let link = Contents::read(source, packing::MAX_UNPACKED_BYTES)?;
    Ok(Opened {
        trace_differs: !link.has_trace_of(&link.scenario.run),
        position: Some(link.position),
        scenario: link.scenario,
    })
}

/// What a link holds. Reading it runs nothing.
pub(crate) struct Contents {
    pub scenario: Scenario,
    position: Position,
    hash: u64,
}

impl Contents {
    /// Refuses a link that unpacks to more than `max_bytes`.
    pub fn read(source: &str, max_bytes: usize) -> Result<Contents> {
        parse(&packing::unpack(&packed_text(source)?, max_bytes)?)
    }

    /// Whether `run` goes as the linked run did when the link was made.
    pub fn has_trace_of(&self, run: &Run) -> bool {
        u64::from(trace_hash(run)) == self.hash
    }
}

fn parse(text: &str) -> Result<Contents> {
    let (header, body) = text.split_once('\n').ok_or_else(damaged)?;
    let mut words = header.split(' ');
    let mut number = |highest: u64| {
        let number = words.next().and_then(|word| word.parse().ok());
        number.filter(|&it| it <= highest).ok_or_else(damaged)
    };
    let step = number(MAX_STEPS)?;
    let time = number(MAX_TIME)?;
    let hash = number(u32::MAX.into())?;
    let scenario = Document::parse(body).and_then(|it| Scenario::read(&it, Origin::Link));
    let scenario = scenario.map_err(|error| {
        let cause = Text::verbatim(error.message);
        Error::new(say!(link_not_valid { cause }))
    })?;
    let scenario = match words.next().and_then(|name| catalogue::find(name).ok()) {
        Some(lesson) => with_words_of(lesson, scenario),
        None => scenario,
    };
    Ok(Contents {
        scenario,
        position: Position { step, time },
        hash,
    })
}

/// What follows the version, without the line breaks and punctuation that email adds.
fn packed_text(source: &str) -> Result<String> {
    if source.len() > MAX_CHARS + 4_096 {
        return Err(too_long(packing::MAX_UNPACKED_BYTES));
    }
    let source: String = source.split_whitespace().collect();
    let fragment = source.rsplit('#').next().unwrap_or_default();
    let last_part = fragment.rsplit('&').next().unwrap_or_default();
    let Some((_, rest)) = last_part.split_once(MARKER) else {
        return Err(Error::new(say!(link_without_run)));
    };
    let (version, packed) = rest.split_once('.').ok_or_else(damaged)?;
    match version.parse::<u32>() {
        Ok(VERSION) => Ok(packed.trim_end_matches(['.', ',', ';', ')', '>']).into()),
        Ok(version) if version > VERSION => Err(Error::new(say!(link_too_new {
            version,
            newest: VERSION
        }))),
        _ => Err(damaged()),
    }
}

fn damaged() -> Error {
    Error::new(say!(link_damaged))
}

fn too_long(max_bytes: usize) -> Error {
    let size = match max_bytes >> 20 {
        0 => format!("{} KiB", max_bytes >> 10),
        mebibytes => format!("{mebibytes} MiB"),
    };
    Error::new(say!(link_too_long {
        characters: MAX_CHARS,
        size: Text::verbatim(size)
    }))
}

fn without_captions(run: &Run) -> Run {
    let mut run = run.clone();
    for event in &mut run.events {
        event.say = None;
    }
    run
}

/// Whether `lesson` has the linked run's script, or has since been carried on from its end.
/// Captions make no difference, and nor does what students did.
fn begins_with(lesson: &Run, linked: &Run) -> bool {
    let length = linked.events.iter().filter(|it| !it.by_student).count();
    let text = |run| {
        let mut script = without_captions(run);
        script.events.retain(|event| !event.by_student);
        script.events.truncate(length);
        script.until = None;
        Scenario::new(script).to_link_text()
    };
    text(lesson) == text(linked)
}

/// Dresses a linked run in a built-in lesson's words, provided it is still that lesson's run.
fn with_words_of(lesson: Scenario, mut linked: Scenario) -> Scenario {
    if linked.student().is_some() {
        linked.name = lesson.name;
        return linked;
    }
    if !begins_with(&lesson.run, &linked.run) {
        return linked;
    }
    let scripted = linked.run.events.iter_mut().filter(|it| !it.by_student);
    for (event, original) in scripted.zip(&lesson.run.events) {
        event.say.clone_from(&original.say);
    }
    Scenario {
        run: linked.run,
        ..lesson
    }
}

/// The same link as an engine that ran it differently would have made.
#[cfg(test)]
pub(crate) fn with_wrong_hash(link: &str) -> String {
    let text = packing::unpack(&packed_text(link).unwrap(), usize::MAX >> 1).unwrap();
    let (_, body) = text.split_once('\n').unwrap();
    let packed = packing::pack(&format!("0 0 0 \n{body}"));
    format!("{MARKER}{VERSION}.{packed}")
}
