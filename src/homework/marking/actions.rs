//! Moves a student's actions from the run in their link to the instructor's.

use crate::homework::challenge::actions_of;
use crate::sim::{Action, Event, Run};

/// A program numbers its kinds and timers as it meets them, so two runs of it may differ in that.
/// This gives `attempt` the numbers of `script`, which learns only the names that the student uses.
pub(super) fn in_names_of(script: &mut Run, attempt: &Run) -> Run {
    let mut attempt = attempt.clone();
    let Some(program) = script.program().cloned() else {
        return attempt;
    };
    let info = attempt.setup.algorithm.info.clone();
    let mut kinds = Vec::new();
    let mut timers = Vec::new();
    for event in actions_of(&attempt.events) {
        match &event.action {
            Action::Message(_, pick) => kinds.extend(pick.kind.map(|it| info.kind_name(it))),
            Action::Fire { timer, .. } => timers.extend(timer.map(|it| &*info.timer(it).name)),
            _ => {}
        }
    }
    // Names for which there is no room are dropped, and the page allows an action without them.
    program.expect_names(&kinds, &timers).ok();
    script.adopt(&program);
    attempt.rename_for(script.setup.algorithm.clone());
    attempt
}

/// The script's run, with each of the student's actions where it stood among the events of its
/// instant: to start just before a crash is not to start just after it.
pub(super) fn with_actions_of(script: &Run, attempt: &Run) -> Run {
    let scripted = places(&script.events).map(|(place, event)| match event.action {
        Action::Note => ((place, 1), event.clone()),
        _ => (
            (
                Place {
                    notes: usize::MAX,
                    ..place
                },
                1,
            ),
            event.clone(),
        ),
    });
    let actions = places(&attempt.events).filter(|(_, event)| event.by_student);
    let actions = actions.map(|(place, event)| {
        // The page never fixes what chance gives, so an edited link may not.
        let action = Event {
            step: event.step,
            by_student: true,
            ..Event::new(event.at, event.action.clone())
        };
        ((place, 0), action)
    });
    let mut events: Vec<_> = scripted.chain(actions).collect();
    events.sort_by_key(|(order, _)| *order);
    Run {
        events: events.into_iter().map(|(_, it)| it).collect(),
        ..script.clone()
    }
}

/// Where an event stands. Notes count last, so that a new one moves no action past a fault.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    instant: (u64, u64),
    /// How many of the script's actions come before it in that instant.
    scripted: usize,
    /// How many notes have come since the last of those.
    notes: usize,
}

fn places(events: &[Event]) -> impl Iterator<Item = (Place, &Event)> {
    let instants = events.chunk_by(|a, b| (a.at, a.step) == (b.at, b.step));
    instants.flat_map(|instant| {
        instant.iter().scan(Place::default(), |next, event| {
            next.instant = (event.at, event.step);
            let place = *next;
            match event.action {
                _ if event.by_student => {}
                Action::Note => next.notes += 1,
                _ => (next.scripted, next.notes) = (next.scripted + 1, 0),
            }
            Some((place, event))
        })
    })
}
