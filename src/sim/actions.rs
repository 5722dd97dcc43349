//! Carries out a run's events, by the rules in `faults`.

use super::network::Flight;
use super::roster::Actor;
use super::timers::in_true_time;
use super::{Action, Happening, Loss, MessagePick, MessageVerb, NodeVerb, Refusal, Sim, Status};
use crate::protocol::{Id, Input, TimerSlot};

impl Sim {
    /// Whether the rules allow an action now. A message or a timer that it names may still be missing.
    pub fn check(&self, action: &Action) -> Result<(), Refusal> {
        action.check(&self.roster, |actor| self.leads(actor))
    }

    pub(super) fn perform(&mut self, action: &Action) -> Result<(), Refusal> {
        if self.info.serves_clients && self.act_as_client(action)? {
            self.follow_loop(action);
            return Ok(());
        }
        self.check(action)?;
        match (action, action.actor(&self.roster)) {
            (Action::Node(NodeVerb::Start, _), _) if self.info.is_synchronous() => {
                self.start_together()?;
            }
            (Action::Node(NodeVerb::Leave, _), Some(actor))
                if self.roster.status(actor) == Status::Up
                    && self.cluster.election().dismisses() =>
            {
                self.roster.give_notice(actor);
            }
            (&Action::Clock(_, rate), Some(actor)) => self.set_clock(actor, rate),
            (&Action::Fire { timer, .. }, Some(actor)) => self.fire(actor, timer)?,
            (&Action::Message(verb, pick), _) => self.act_on_message(verb, pick)?,
            (Action::Network(change), _) => self.wires.change(change),
            (Action::Options(changes), _) => {
                for &(name, value) in changes {
                    self.settings.set(name, value);
                }
                self.retune();
            }
            (&Action::Manual(manual), _) => self.progress.manual = manual,
            (&Action::Loop(mark), _) => return self.mark_loop(mark),
            _ => self.carry_out(action),
        }
        self.follow_loop(action);
        Ok(())
    }

    /// Does what the rules say of an action, and brings timers and inboxes into line with it.
    fn carry_out(&mut self, action: &Action) {
        action.change_roster(&mut self.roster);
        let Some(actor) = action.actor(&self.roster) else {
            return;
        };
        if let Action::Join { .. } = action {
            self.equip_new_actors();
            self.actors[actor].clock_rate = 1.0;
        }
        if let Some(input) = action.input() {
            self.transition(actor, input);
        }
        self.disconnect_clients(action);
        match action {
            Action::Node(NodeVerb::Pause, _) => self.timers.suspend(actor, true),
            Action::Node(NodeVerb::Resume, _) => {
                self.timers.suspend(actor, false);
                for flight in self.release(&|flight| flight.to == actor) {
                    self.wires.push(flight);
                }
            }
            _ if action.stops_actor() => {
                self.timers.suspend(actor, false);
                self.timers.cancel_all(actor);
                self.wires.lose_all_to(actor);
                for flight in self.release(&|flight| flight.to == actor) {
                    self.cluster.discard(flight.payload);
                }
            }
            _ => {}
        }
    }

    /// What is left of each running timer passes at the new rate.
    fn set_clock(&mut self, actor: Actor, rate: f64) {
        let before = std::mem::replace(&mut self.actors[actor].clock_rate, rate);
        let now = self.now();
        let running = self.timers.pending(actor).filter(|timer| timer.due > now);
        for timer in running.collect::<Vec<_>>() {
            let due = now + in_true_time(timer.due - now, rate / before);
            self.wait_for_timer(due);
            self.timers
                .set(actor, timer.slot, timer.set_at, due, timer.random);
        }
    }

    /// Shuts down a node that has asked to leave.
    #[cold]
    pub(super) fn dismiss(&mut self, id: Id) {
        let leave = Action::Node(NodeVerb::Leave, id);
        if self.check(&leave).is_ok() {
            self.note(|_| Happening::Departed(id));
            self.progress.newsworthy = true;
            self.progress.active = true;
            self.carry_out(&leave);
        }
    }

    fn retune(&mut self) {
        self.cluster.configure(&self.settings);
        for actor in 0..self.roster.actor_count() {
            if self.roster.status(actor).is_alive() {
                self.transition(actor, Input::Retune);
            }
        }
        if !self.cluster.election().dismisses() {
            for id in self.roster.leaving() {
                self.dismiss(id);
            }
        }
    }

    fn fire(&mut self, actor: Actor, wanted: Option<TimerSlot>) -> Result<(), Refusal> {
        let is_routine = |slot: TimerSlot| self.info.timer(slot).routine;
        let timer = (self.timers.pending(actor))
            .filter(|timer| wanted.is_none_or(|slot| slot == timer.slot))
            .min_by_key(|timer| (is_routine(timer.slot), timer.due))
            .ok_or(Refusal::NoSuchTimer(self.roster.id(actor)))?;
        self.expire(actor, timer.slot);
        Ok(())
    }

    fn act_on_message(&mut self, verb: MessageVerb, pick: MessagePick) -> Result<(), Refusal> {
        let matches = |flight: &&Flight| {
            (self.roster.id(flight.from), self.roster.id(flight.to)) == (pick.from, pick.to)
                && pick.kind.is_none_or(|kind| kind == flight.kind)
                && pick.nth.is_none_or(|nth| nth == flight.nth)
        };
        // A held message has already arrived, so it is too late to speed it up or slow it down.
        let held = match verb {
            MessageVerb::Drop | MessageVerb::Duplicate => self.held.as_slice(),
            MessageVerb::Deliver | MessageVerb::Delay(_) => &[],
        };
        let flight = *(self.wires.flights().chain(held).filter(matches))
            .min_by_key(|flight| flight.order)
            .ok_or(Refusal::NoSuchMessage)?;
        self.note(|sim| Happening::Picked(sim.view(&flight)));
        match verb {
            MessageVerb::Drop => {
                if self.release(&|other| *other == flight).is_empty() {
                    self.wires.remove(flight);
                }
                self.lose(flight, Loss::Dropped);
            }
            MessageVerb::Duplicate => self.duplicate(flight),
            MessageVerb::Deliver => {
                self.wires.remove(flight);
                self.land(flight);
            }
            MessageVerb::Delay(extra) => {
                let due = flight.due.max(self.now()) + extra;
                self.wires.postpone(&self.roster, flight, due);
                self.progress.disturb_until(due);
            }
        }
        Ok(())
    }
}
