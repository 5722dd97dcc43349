//! How a cluster's actors and messages are shown. Nothing that decides a run reads this.

use super::{Field, Figure, MessageStyle, NodeState, NodeSummary, Payload};
use crate::words::Text;

pub(crate) trait Describe {
    fn summary(&self, actor: usize) -> NodeSummary;

    /// What reports and `[[expect.state]]` know of a node.
    fn state(&self, actor: usize) -> NodeState;

    fn describe(&self, payload: Payload) -> MessageText;

    /// What to draw. Of a `crashed` actor, only what it will still have when it restarts.
    fn figure(&self, _actor: usize, _crashed: bool) -> Figure {
        Figure::default()
    }

    /// What nodes said as they booted, which they did before the first step.
    fn boot_captions(&self) -> &[Text] {
        &[]
    }
}

/// A message in words.
#[derive(Default)]
pub(crate) struct MessageText {
    /// As captions write it, such as `ELECTION(4)`.
    pub label: Text,
    /// A few characters for a crowded picture, such as `E4`.
    pub short: Text,
    pub style: MessageStyle,
    pub details: Vec<Field>,
    /// As it was in [`Effect::Send`](super::Effect::Send).
    pub routine: bool,
}
