//! What instructors set and students hand in: questions, challenges, marking and exports.

#[cfg(feature = "instructor")]
pub(crate) mod authoring;
pub(crate) mod challenge;
pub(crate) mod ending;
#[cfg(feature = "instructor")]
pub(crate) mod export;
#[cfg(feature = "instructor")]
pub(crate) mod marking;
pub(crate) mod practice;
pub(crate) mod quiz;
#[cfg(feature = "instructor")]
pub(crate) mod submissions;
pub(crate) mod tasks;

use crate::sim::Run;

/// The run as its lesson set it, without a student's actions.
fn script_of(run: &Run) -> Run {
    let mut script = run.clone();
    script.events.retain(|event| !event.by_student);
    script
}
