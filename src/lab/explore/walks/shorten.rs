//! Takes out of a walk's schedule all that its answer does not need.

use super::super::model::{Choice, Model, State};
use super::super::origin::Origin;
use super::is_answer;
use crate::lab::job::Pace;

/// How far apart two choices may be that are left out together, such as a crash and its restart.
const WIDEST_GAP: usize = 32;

/// Leaves out one choice or two at a time, for as long as any can go.
pub(super) async fn shorten(
    origin: &Origin,
    model: &mut Model,
    mut schedule: Vec<Choice>,
    pace: &Pace,
) -> Vec<Choice> {
    loop {
        let length = schedule.len();
        for gap in 0..length.min(WIDEST_GAP) {
            for first in (0..schedule.len()).rev() {
                let kept = schedule.iter().enumerate();
                let kept = kept.filter(|&(index, _)| index != first && index != first + gap);
                let shorter = follow(origin, model, kept.map(|(_, &choice)| choice));
                if let Some(shorter) = shorter.filter(|it| it.len() < schedule.len()) {
                    schedule = shorter;
                }
                pace.tick(length).await;
            }
        }
        if schedule.len() == length {
            return schedule;
        }
    }
}

/// Makes those of the choices that are still possible, and returns them if they give an answer.
fn follow(
    origin: &Origin,
    model: &mut Model,
    choices: impl Iterator<Item = Choice>,
) -> Option<Vec<Choice>> {
    let mut state = model.first.clone();
    let mut next = State::new();
    let mut made = Vec::new();
    let mut moves = Vec::new();
    for choice in choices {
        model.moves(&state, &mut moves);
        if !moves.contains(&choice.step) {
            continue;
        }
        let applied = model.learning(|model| model.apply(&state, choice, &mut next));
        made.push(choice);
        if is_answer(origin, model, &applied, &next) {
            return Some(made);
        } else if !applied.result.leads_on() {
            return None;
        }
        std::mem::swap(&mut state, &mut next);
    }
    None
}
