//! A note is hung on a step by its time. When the script changes, these keep it with that step.

use serde::Serialize;

use super::patch::edit;
use super::steps::{self, Script, Step, caption_step, remove_event};
use crate::homework::script_of;
use crate::programs::{Brief, Program};
use crate::scenario::document::to_text;
use crate::scenario::{Result, Scenario};
use crate::sim::{Action, Run};

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Rescripted {
    pub text: String,
    /// The author's words on steps that no longer happen.
    pub lost_captions: Vec<String>,
}

/// Takes a scripted step out of the script.
pub(crate) fn remove_step(text: &str, index: usize) -> Result<Rescripted> {
    let script = Script::read(text)?;
    let removed = script.step(index)?.event.ok_or_else(steps::no_such_step)?;
    let notes = notes_in(&script.run, |event| event != removed);
    let mut dropped: Vec<usize> = notes
        .iter()
        .filter_map(|it| it.event)
        .chain([removed])
        .collect();
    let moves = new_places(notes, &without(&script.run, &dropped));

    // A note that is still in its place keeps its comments and its layout.
    let (stay, moves): (Vec<_>, Vec<_>) = moves.into_iter().partition(|it| it.is_in_place);
    dropped.retain(|&event| stay.iter().all(|it| it.note.event != Some(event)));
    let mut places: Vec<usize> = dropped.iter().map(|&event| script.order[event]).collect();
    places.sort();
    let text = edit(text, |document| {
        places
            .iter()
            .rev()
            .try_for_each(|&it| remove_event(document, it))
    })?;
    hang(text, moves)
}

/// The text of a lesson whose script includes what was done on the page. `starter` is the program that
/// the lesson came with.
pub(crate) fn as_lesson(mut played: Scenario, starter: Option<String>) -> Result<String> {
    // An edited program may be the solution, and its steps would give that away too.
    let brief = played.run.program().map(|it| Brief::clone(&it.brief));
    if let Some(brief) = brief.filter(|it| it.source != starter) {
        let source = starter;
        (played.run).adopt(&Program::new(Brief { source, ..brief }, None));
    }
    let mut moves = Vec::new();
    played.expect = Default::default();
    if played.run.has_student_actions() && played.name.is_some() {
        // What a built-in lesson says is true of its own script, and of no other.
        played.description.clear();
        played
            .run
            .events
            .retain(|event| event.action != Action::Note);
        played.run.events.iter_mut().for_each(|it| it.say = None);
    } else if played.run.has_student_actions() {
        let notes = notes_in(&script_of(&played.run), |_| true);
        let scripted = (0..played.run.events.len()).filter(|&it| !played.run.events[it].by_student);
        let scripted: Vec<usize> = scripted.collect();
        let dropped: Vec<usize> = notes
            .iter()
            .filter_map(|it| Some(scripted[it.event?]))
            .collect();
        played.run = without(&played.run, &dropped);
        moves = new_places(notes, &played.run);
    }
    Ok(hang(to_text(&played.instructors_keys()), moves)?.text)
}

/// The steps that the engine takes by itself, and that have an author's words or stop.
fn notes_in(run: &Run, is_wanted: impl Fn(usize) -> bool) -> Vec<Step> {
    let steps = steps::of(run, usize::MAX).0.into_iter();
    steps
        .filter(|it| !it.scripted && it.event.is_some_and(&is_wanted))
        .collect()
}

fn without(run: &Run, events: &[usize]) -> Run {
    let kept = run
        .events
        .iter()
        .enumerate()
        .filter(|(index, _)| !events.contains(index));
    Run {
        events: kept.map(|(_, it)| it.clone()).collect(),
        ..run.clone()
    }
}

struct Move {
    note: Step,
    /// The index of its step in the new run, if that still happens.
    to: Option<usize>,
    is_in_place: bool,
}

/// A note's step is the nearest in time that the engine captions in the same words.
fn new_places(notes: Vec<Step>, run: &Run) -> Vec<Move> {
    let mut free: Vec<(usize, Step)> = steps::of(run, usize::MAX)
        .0
        .into_iter()
        .enumerate()
        .collect();
    let place = |note: Step| {
        let alike = (0..free.len())
            .filter(|&it| free[it].1.caption == note.caption && free[it].1.event.is_none());
        let nearest = alike.min_by_key(|&it| {
            (
                free[it].1.time.abs_diff(note.time),
                free[it].1.step.abs_diff(note.step),
            )
        });
        let found = nearest.map(|it| free.remove(it));
        Move {
            to: found.as_ref().map(|(index, _)| *index),
            is_in_place: found.is_some_and(|(_, it)| (it.time, it.step) == (note.time, note.step)),
            note,
        }
    };
    notes.into_iter().map(place).collect()
}

fn hang(mut text: String, moves: Vec<Move>) -> Result<Rescripted> {
    let mut lost_captions = Vec::new();
    for Move { note, to, .. } in moves {
        match to {
            Some(index) => text = caption_step(&text, index, &note.say, note.stop)?,
            None if note.say.is_empty() => {}
            None => lost_captions.push(note.say),
        }
    }
    Ok(Rescripted {
        text,
        lost_captions,
    })
}
