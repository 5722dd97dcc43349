//! Rounds. A synchronous algorithm's nodes share a clock, so one step starts them all, one step
//! ends the round for them all, and the deliveries in between go without a caption.

use super::{Refusal, Sim, Status};
use crate::protocol::Input;

impl Sim {
    /// How many the latest election has begun, if the algorithm has rounds.
    pub fn rounds(&self) -> Option<u32> {
        let rounds = self
            .roster
            .ring()
            .iter()
            .map(|&it| self.cluster.election().round(it));
        self.info.rounds.and_then(|_| rounds.max())
    }

    pub(super) fn start_together(&mut self) -> Result<(), Refusal> {
        if !self.waiting_nodes().is_empty() {
            return Err(Refusal::RoundsUnderWay);
        }
        for actor in self.roster.ring().to_vec() {
            if self.roster.status(actor) == Status::Up {
                self.transition(actor, Input::Start);
            }
        }
        Ok(())
    }

    /// One timer has fired, and every other that is due fires in the same step.
    #[cold]
    pub(super) fn end_round(&mut self) {
        while let Some((_, actor, slot)) = self.timers.next().filter(|it| it.0 <= self.now()) {
            self.expire(actor, slot);
        }
    }
}
