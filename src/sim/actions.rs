//! Carries out the faults and commands of a run's events.

use super::network::Flight;
use super::roster::Actor;
use super::timers::in_true_time;
use super::{Action, Happening, Loss, MessagePick, MessageVerb, NodeVerb, Refusal, Sim, Status};
use crate::protocol::{Id, Input, TimerSlot};

const PRESENT: &[Status] = &[Status::Up, Status::Paused, Status::Crashed];

impl Sim {
    pub(super) fn perform(&mut self, action: &Action) -> Result<(), Refusal> {
        match *action {
            Action::Node(verb, id) => self.act_on_node(verb, id)?,
            Action::Write(id, value) => self.tell_leader(id, Input::Write(value))?,
            Action::Transfer(id, heir) => {
                heir.map(|it| self.actor_if(it, PRESENT)).transpose()?;
                self.tell_leader(id, Input::Transfer(heir))?;
            }
            Action::Clock(id, rate) => self.set_clock(self.actor_if(id, PRESENT)?, rate),
            Action::Join { node, after } => self.join(node, after)?,
            Action::Partition(ref groups) => self.roster.partition(groups),
            Action::Cut { from, to } => {
                if !self.roster.cut(from, to) {
                    return Err(Refusal::AlreadyCut);
                }
            }
            Action::Heal if self.roster.is_whole() => return Err(Refusal::NothingToHeal),
            Action::Heal => self.roster.heal(),
            Action::Message(verb, pick) => self.act_on_message(verb, pick)?,
            Action::Fire { node, timer } => self.fire(node, timer)?,
            Action::Network(change) => self.wires.network = change.applied_to(self.network()),
            Action::Options(ref changes) => {
                for &(name, value) in changes {
                    self.settings.set(name, value);
                }
                self.retune();
            }
            Action::Manual(manual) => self.progress.manual = manual,
            Action::Loop(mark) => return self.mark_loop(mark),
            Action::Note => {}
        }
        self.follow_loop(action);
        Ok(())
    }

    fn actor_if(&self, id: Id, allowed: &[Status]) -> Result<Actor, Refusal> {
        let actor = self.roster.find(id).ok_or(Refusal::NotJoined(id))?;
        let status = self.roster.status(actor);
        if allowed.contains(&status) {
            Ok(actor)
        } else {
            Err(Refusal::WrongStatus(id, status))
        }
    }

    fn act_on_node(&mut self, verb: NodeVerb, id: Id) -> Result<(), Refusal> {
        use Status::{Crashed, Left, Paused, Up};
        let allowed: &[Status] = match verb {
            NodeVerb::Start | NodeVerb::Pause => &[Up],
            NodeVerb::Crash => &[Up, Paused],
            NodeVerb::Restart | NodeVerb::Wipe => &[Crashed],
            NodeVerb::Resume => &[Paused],
            NodeVerb::Leave => PRESENT,
        };
        let actor = self.actor_if(id, allowed)?;
        match verb {
            NodeVerb::Start if self.info.is_synchronous() => self.start_together()?,
            NodeVerb::Start => self.transition(actor, Input::Start),
            NodeVerb::Wipe => self.transition(actor, Input::Wipe),
            NodeVerb::Crash => self.stop(actor, Crashed),
            NodeVerb::Leave
                if self.roster.status(actor) == Up && self.cluster.election().dismisses() =>
            {
                self.roster.give_notice(actor);
            }
            NodeVerb::Leave => self.stop(actor, Left),
            NodeVerb::Restart => {
                self.set_status(actor, Up);
                self.transition(actor, Input::Restart);
            }
            NodeVerb::Pause => self.set_status(actor, Paused),
            NodeVerb::Resume => {
                self.set_status(actor, Up);
                for flight in self.release(&|flight| flight.to == actor) {
                    self.wires.push(flight);
                }
            }
        }
        Ok(())
    }

    fn tell_leader(&mut self, id: Id, input: Input) -> Result<(), Refusal> {
        let actor = self.actor_if(id, &[Status::Up])?;
        if !self.leads(actor) {
            return Err(Refusal::NotLeading(id));
        }
        self.transition(actor, input);
        Ok(())
    }

    /// What is left of each running timer passes at the new rate.
    fn set_clock(&mut self, actor: Actor, rate: f64) {
        let before = std::mem::replace(&mut self.actors[actor].clock_rate, rate);
        let now = self.now();
        let running = self.timers.pending(actor).filter(|timer| timer.due > now);
        for timer in running.collect::<Vec<_>>() {
            let due = now + in_true_time(timer.due - now, rate / before);
            (self.timers).set(actor, timer.slot, timer.set_at, due, timer.random);
        }
    }

    /// Shuts down a node that has asked to leave.
    #[cold]
    pub(super) fn dismiss(&mut self, id: Id) {
        if let Ok(actor) = self.actor_if(id, PRESENT) {
            self.note(|_| Happening::Departed(id));
            self.progress.newsworthy = true;
            self.progress.active = true;
            self.stop(actor, Status::Left);
        }
    }

    fn set_status(&mut self, actor: Actor, status: Status) {
        self.roster.set_status(actor, status);
        self.timers.suspend(actor, status == Status::Paused);
    }

    fn stop(&mut self, actor: Actor, status: Status) {
        self.transition(actor, Input::Crash);
        self.set_status(actor, status);
        self.timers.cancel_all(actor);
        self.wires.doom_all_to(actor);
        for flight in self.release(&|flight| flight.to == actor) {
            self.cluster.discard(flight.payload);
        }
    }

    fn join(&mut self, node: Id, after: Option<Id>) -> Result<(), Refusal> {
        if self.roster.members().binary_search(&node).is_ok() {
            return Err(Refusal::AlreadyMember(node));
        }
        let after = after.map(|id| self.actor_if(id, PRESENT)).transpose()?;
        let actor = self.roster.join(node, after);
        self.equip_new_actors();
        self.actors[actor].clock_rate = 1.0;
        self.transition(actor, Input::Restart);
        Ok(())
    }

    fn retune(&mut self) {
        self.cluster.configure(&self.settings);
        for actor in 0..self.roster.actor_count() {
            if self.roster.status(actor).is_alive() {
                self.transition(actor, Input::Retune);
            }
        }
        if !self.cluster.election().dismisses() {
            self.roster
                .leaving()
                .into_iter()
                .for_each(|id| self.dismiss(id));
        }
    }

    fn fire(&mut self, node: Id, wanted: Option<TimerSlot>) -> Result<(), Refusal> {
        let actor = self.actor_if(node, &[Status::Up])?;
        let is_routine = |slot: TimerSlot| self.info.timer(slot).routine;
        let timer = (self.timers.pending(actor))
            .filter(|timer| wanted.is_none_or(|slot| slot == timer.slot))
            .min_by_key(|timer| (is_routine(timer.slot), timer.due))
            .ok_or(Refusal::NoSuchTimer(node))?;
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
