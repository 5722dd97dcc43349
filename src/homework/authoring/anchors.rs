//! A text says only when a note is shown, and a change of the set-up puts another step at that time.
//! An anchor remembers which step the note was written for.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::patch::edit;
use super::steps::{self, Script, Step, add_note, remove_event};
use crate::protocol::Millis;
use crate::scenario::{Draw, Result, Scenario, Student};
use crate::sim::{Action, Event, Run};

/// Notes are followed this far into a run, because it is done at each pause in typing.
const MOST_STEPS: usize = 1000;
/// The students on whose rings a personal challenge's notes are tried.
const SOME_NAMES: [&str; 6] = ["Ana", "Bo", "Chen", "Dev", "Eli", "Femi"];

#[derive(Clone, Deserialize, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Anchor {
    pub at: Millis,
    pub step: u64,
    /// The author's words, which are empty if the note is only a stop.
    pub say: String,
    /// The engine's words for the step that the note was written for, without their durations.
    pub caption: String,
    /// How many steps before that one had the same words.
    pub repeats: usize,
    /// The note is no longer on that step.
    pub is_astray: bool,
}

impl Anchor {
    fn is_of(&self, event: &Event) -> bool {
        let say = event.say.as_deref().unwrap_or_default();
        (event.at, event.step, say) == (self.at, self.step, &self.say)
    }
}

/// A step is still the same one if it waits longer, as it does when timeouts follow the delay.
fn timeless_caption(step: &Step) -> String {
    let caption = step.caption.to_string();
    let words = caption.split_whitespace().chain([""]).tuple_windows();
    let kept = words.filter(|(_, next)| next.trim_end_matches(['.', ',', ';', ':', ')']) != "ms");
    kept.map(|(word, _)| word).join(" ")
}

fn notes(run: &Run) -> impl Iterator<Item = (usize, &Event)> {
    let events = run.events.iter().enumerate();
    events.filter(|(_, event)| event.action == Action::Note)
}

/// A note keeps its `earlier` anchor until its author changes it. Any other is anchored where it is,
/// unless it stands between steps.
pub(crate) fn anchors(run: &Run, earlier: &[Anchor]) -> Vec<Anchor> {
    if notes(run).next().is_none() {
        return Vec::new();
    }
    let mut steps = steps::of(run, MOST_STEPS).0;
    steps.retain(|it| !it.scripted);
    let captions = steps.iter().map(timeless_caption).collect_vec();
    let anchor = |(index, note): (usize, &Event)| {
        let place = steps.iter().position(|it| it.event == Some(index));
        if let Some(anchor) = earlier.iter().find(|it| it.is_of(note)) {
            return Some(Anchor {
                is_astray: place.is_none_or(|it| captions[it] != anchor.caption),
                ..anchor.clone()
            });
        }
        let (caption, before) = captions[..=place?].split_last()?;
        Some(Anchor {
            at: note.at,
            step: note.step,
            say: note.say.clone().unwrap_or_default(),
            caption: caption.clone(),
            repeats: before.iter().filter(|&it| it == caption).count(),
            is_astray: false,
        })
    };
    notes(run).filter_map(anchor).collect()
}

/// The notes that fall on another step once a student's name has drawn the ring.
pub(super) fn astray_when_drawn(lesson: &Scenario) -> Result<Vec<Anchor>> {
    let mut astray = Vec::new();
    if lesson.draw().is_some() {
        let written = anchors(&lesson.run, &[]);
        for name in SOME_NAMES {
            let drawn = (lesson.clone()).drawn_for(Student::new(name, Draw::Spelling)?);
            astray.extend(
                anchors(&drawn.run, &written)
                    .into_iter()
                    .filter(|it| it.is_astray),
            );
        }
    }
    let astray = astray.into_iter().unique_by(|it| (it.at, it.step));
    Ok(astray.sorted_by_key(|it| (it.at, it.step)).collect())
}

/// Puts each stray note back on its step. One whose step no longer happens stays where it is.
pub(crate) fn return_notes(text: &str, earlier: &[Anchor]) -> Result<String> {
    let script = Script::read(text)?;
    let mut strays = anchors(&script.run, earlier);
    strays.retain(|it| it.is_astray);
    let steps = steps::of(&script.run, MOST_STEPS).0;
    let moves = strays.iter().filter_map(|anchor| {
        let (index, note) = notes(&script.run).find(|(_, it)| anchor.is_of(it))?;
        step_of(anchor, &steps).map(|_| (script.order[index], anchor, note.stop))
    });
    let moves = moves
        .unique_by(|it| it.0)
        .sorted_by_key(|it| it.0)
        .collect_vec();
    let mut text = edit(text, |document| {
        (moves.iter().rev()).try_for_each(|it| remove_event(document, it.0))
    })?;
    for (_, anchor, stop) in moves {
        // A note between steps is a step itself, so each move renumbers them.
        let steps = steps::of(&Script::read(&text)?.run, MOST_STEPS).0;
        let index = step_of(anchor, &steps).ok_or_else(steps::no_such_step)?;
        text = add_note(&text, index, &anchor.say, stop)?;
    }
    Ok(text)
}

fn step_of(anchor: &Anchor, steps: &[Step]) -> Option<usize> {
    let is_alike = |it: &Step| !it.scripted && timeless_caption(it) == anchor.caption;
    steps.iter().positions(is_alike).nth(anchor.repeats)
}
