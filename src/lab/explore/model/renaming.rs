//! What a state becomes when interchangeable nodes swap names: its image.
//!
//! No algorithm has to say how to rename its states. Each was first made by some
//! step, and its image is what the image of that step makes.

use super::parts::{Cause, Source};
use super::{ACTORS, Known, MONITORS, Model, ROSTER, State, Unknown};
use crate::protocol::{Id, Input};
use crate::sim::Actor;

#[derive(Clone, Copy)]
pub struct Part(Kind, u32);

#[derive(Clone, Copy)]
enum Kind {
    Roster,
    Monitors,
    ActorState,
    Message,
}

/// For each kind of part, a row for each part, with a place for its image under each renaming.
#[derive(Default)]
pub struct Images([Vec<u32>; 4]);

const NOT_FOUND_YET: u32 = u32::MAX;

impl Images {
    pub fn bytes(&self) -> usize {
        size_of::<u32>() * self.0.iter().map(Vec::capacity).sum::<usize>()
    }
}

impl Model {
    #[inline]
    pub fn rename(&self, state: &State, renaming: usize, image: &mut State) -> Known<()> {
        image.clone_from(state);
        if renaming == 0 {
            return Ok(());
        }
        let of = |kind, number| self.image(Part(kind, number), renaming);
        image[ROSTER] = of(Kind::Roster, state[ROSTER])?;
        image[MONITORS] = of(Kind::Monitors, state[MONITORS])?;
        for (actor, &renamed) in self.symmetry.renamings[renaming].iter().enumerate() {
            image[ACTORS + renamed] = of(Kind::ActorState, state[ACTORS + actor])?;
        }
        let messages = &mut image[ACTORS + self.actors..];
        for message in &mut *messages {
            *message = of(Kind::Message, *message)?;
        }
        messages.sort_by_key(|&it| self.place_in_state(it));
        Ok(())
    }

    #[inline]
    fn place_of_image(&self, number: u32, renaming: usize) -> usize {
        number as usize * self.symmetry.renamings.len() + renaming
    }

    #[inline]
    fn image(&self, part @ Part(kind, number): Part, renaming: usize) -> Known<u32> {
        let found = self.images.0[kind as usize].get(self.place_of_image(number, renaming));
        let found = found.copied().filter(|&it| it != NOT_FOUND_YET);
        found.ok_or(Unknown::Image { part, renaming })
    }

    pub(super) fn find_image(&mut self, part @ Part(kind, number): Part, renaming: usize) -> u32 {
        if let Ok(known) = self.image(part, renaming) {
            return known;
        }
        let image = match kind {
            Kind::Roster => self.roster_image(number, renaming),
            Kind::Monitors => self.monitors_image(number, renaming),
            Kind::ActorState => self.actor_image(number, renaming),
            Kind::Message => self.message_image(number, renaming),
        };
        let place = self.place_of_image(number, renaming);
        let table = &mut self.images.0[kind as usize];
        table.resize(table.len().max(place + 1), NOT_FOUND_YET);
        table[place] = image;
        image
    }

    fn renamed(&self, actor: Actor, renaming: usize) -> Actor {
        self.symmetry.renamings[renaming][actor]
    }

    fn roster_image(&mut self, number: u32, renaming: usize) -> u32 {
        let roster = &self.rosters[number];
        let renamed =
            |id: Id| (roster.find(id)).map_or(id, |it| roster.id(self.renamed(it, renaming)));
        let mut image = roster.clone();
        for &node in &self.symmetry.nodes {
            image.set_status(self.renamed(node, renaming), roster.status(node));
        }
        image.heal();
        for &(from, to) in roster.cuts() {
            image.cut(renamed(from), renamed(to));
        }
        let mut sides = roster.groups();
        if !sides.is_empty() {
            sides.iter_mut().flatten().for_each(|id| *id = renamed(*id));
            // The search names a split with the side of the highest member last.
            sides.sort_by_key(|side| side.iter().max().copied());
            image.partition(&sides);
        }
        self.enter_roster(image)
    }

    fn monitors_image(&mut self, monitors: u32, renaming: usize) -> u32 {
        let Some((before, transition)) = self.monitors.source(monitors) else {
            return monitors;
        };
        let before = self.find_image(Part(Kind::Monitors, before), renaming);
        let transition = self.transition_image(transition, renaming);
        let judgement = self.learning(|model| model.judgement(before, transition));
        judgement.monitors
    }

    fn actor_image(&mut self, state: u32, renaming: usize) -> u32 {
        match self.parts.actor_states.source(state) {
            Source::Origin => {
                let actor = self.parts.actor_states[state].actor;
                self.first[ACTORS + self.renamed(actor, renaming)]
            }
            Source::Transition(transition) => {
                let transition = self.transition_image(transition, renaming);
                self.parts.transition(transition).after
            }
            Source::Waited(before, time) => {
                let before = self.find_image(Part(Kind::ActorState, before), renaming);
                self.parts.after_waiting(before, time)
            }
        }
    }

    /// The nth that a step sent on one link has for its image the nth on the image of that link.
    fn message_image(&mut self, number: u32, renaming: usize) -> u32 {
        let message = *self.parts.message(number);
        let sources = message
            .source
            .map(|it| [it, self.transition_image(it, renaming)]);
        let [sent, images] = match sources {
            Some(sources) => sources.map(|it| self.parts.transition(it).sent.clone()),
            None => [self.first_flights(), self.first_flights()],
        };
        let on = |link: [Actor; 2], messages: Vec<u32>| {
            let ends = |it: u32| [self.parts.message(it).from, self.parts.message(it).to];
            messages.into_iter().filter(move |&it| ends(it) == link)
        };
        let link = [message.from, message.to];
        let renamed_link = link.map(|it| self.renamed(it, renaming));
        let mut pairs = on(link, sent).zip(on(renamed_link, images));
        let pair = pairs.find(|&(original, _)| original == number);
        pair.expect("a symmetric algorithm treats all nodes alike")
            .1
    }

    fn first_flights(&self) -> Vec<u32> {
        let flights = self.origin.flights().filter(|(it, _)| it.loss.is_none());
        let numbers = flights.filter_map(|(it, _)| self.parts.recognise(&self.origin, it));
        numbers.collect()
    }

    fn transition_image(&mut self, number: u32, renaming: usize) -> u32 {
        let cause = self.parts.transition(number).cause;
        let branch = number
            - self
                .parts
                .find_out(cause, &self.rosters[cause.roster])
                .start;
        let mut of = |kind, number| self.find_image(Part(kind, number), renaming);
        let image = Cause {
            before: of(Kind::ActorState, cause.before),
            roster: of(Kind::Roster, cause.roster),
            input: match cause.input {
                Input::Receive { message, .. } => {
                    let message = of(Kind::Message, message);
                    let from = self.origin.roster.id(self.parts.message(message).from);
                    Input::Receive { from, message }
                }
                other => other,
            },
        };
        self.parts
            .find_out(image, &self.rosters[image.roster])
            .start
            + branch
    }
}
