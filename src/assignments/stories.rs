//! Runs that are told by roles, for the mistakes with timers that chance would mostly forgive.

use super::judge::{Kind, Trial, Verdict};
use crate::protocol::{Id, Millis};
use crate::sim::{Action, MessageVerb, NetworkChange, NodeVerb, Stream};
use crate::words::{Text, say};

/// Copies come more often than any sensible election timeout runs out.
const BETWEEN_COPIES: Millis = 40;

impl Trial<'_> {
    /// The settled leader, and the others in a random order.
    fn cast(&mut self, within: Millis) -> Verdict<Option<(Id, Vec<Id>)>> {
        let deadline = self.calm() + within;
        let Some(leader) = self.agrees_by(deadline, within)? else {
            return Ok(None);
        };
        let mut followers = self.script.live();
        followers.retain(|&it| it != leader);
        Stream::new(!self.script.run.setup.seed).shuffle(&mut followers);
        Ok(Some((leader, followers)).filter(|it| it.1.len() > 1))
    }

    /// A minority is cut off from a settled leader, and none of it may come to lead.
    pub(super) fn minority(&mut self, within: Millis) -> Verdict {
        let Some((_, mut minority)) = self.cast(within)? else {
            return Ok(());
        };
        minority.truncate(self.script.live().len() / 2);
        self.act(Action::Partition(vec![minority.clone()]))?;
        let end = self.now() + within;
        while self.step(end)? {
            if let Some(&node) = minority.iter().find(|&&it| self.script.leads(it)) {
                return Err(self.flaw(Kind::NoMajority, say!(flaw_minority_leads { node })));
            }
        }
        self.play_until(end)?;
        self.act(Action::Heal)?;
        self.settles(within)
    }

    /// Leaves a bare majority in which only the leader has the last write, and the others, which
    /// have been alone, are in later terms. Returns the leader and those others.
    fn leave_one_heir(&mut self, within: Millis) -> Verdict<Option<(Id, Vec<Id>)>> {
        let Some((leader, mut behind)) = self.cast(within)? else {
            return Ok(None);
        };
        let informed = behind.split_off(self.script.live().len() / 2);
        self.act(Action::Partition(
            behind.iter().map(|&it| vec![it]).collect(),
        ))?;
        self.act(Action::Write(leader, None))?;
        self.play_until(self.now() + within / 2)?;
        for node in informed {
            self.act(Action::Node(NodeVerb::Crash, node))?;
        }
        self.act(Action::Heal)?;
        Ok(Some((leader, behind)))
    }

    /// The only node that can win is the one that has just been deposed.
    pub(super) fn deposed_leader(&mut self, within: Millis) -> Verdict {
        let Some((_, behind)) = self.leave_one_heir(within)? else {
            return Ok(());
        };
        // Otherwise it hears of the later term from an answer to its heartbeat.
        if self.script.run.setup.seed.is_multiple_of(2) {
            self.act(Action::Fire {
                node: behind[0],
                timer: None,
            })?;
        }
        self.settles(within)
            .map_err(|it| it.after(say!(story_deposed_leader)))
    }

    /// Nodes that cannot win keep asking for votes, and copies of their requests keep coming.
    pub(super) fn hopeless_candidate(&mut self, within: Millis) -> Verdict {
        let fifo = Some(false);
        self.act(Action::Network(NetworkChange {
            fifo,
            ..NetworkChange::default()
        }))?;
        let Some((heir, behind)) = self.leave_one_heir(within)? else {
            return Ok(());
        };
        let deadline = self.now() + within;
        let asked = self.given_chances(|trial| {
            trial.pester(heir, &behind, deadline)?;
            trial.agrees_now(within)
        });
        asked
            .map(drop)
            .map_err(|it| it.after(story_of(heir, &behind)))
    }

    /// Holds up the latest request that a timer made one of `behind` send, and copies it.
    fn pester(&mut self, heir: Id, behind: &[Id], deadline: Millis) -> Verdict {
        let mut request = None;
        while self.now() < deadline {
            let next_copy = (self.now() + BETWEEN_COPIES).min(deadline);
            let mut since = self.script.sim.launched();
            while self.step(next_copy)? {
                let by_timer = self.script.sim.delivered().is_none();
                let mut sent = self.script.pending(since).map(|it| it.0);
                let asked = sent.find(|it| by_timer && it.to == heir && behind.contains(&it.from));
                drop(sent);
                if let Some(asked) = asked {
                    self.act(Action::Message(MessageVerb::Duplicate, asked))?;
                    self.act(Action::Message(
                        MessageVerb::Delay(deadline - self.now() + 1),
                        asked,
                    ))?;
                    request = Some(asked);
                }
                since = self.script.sim.launched();
            }
            self.play_until(next_copy)?;
            if let Some(request) = request.filter(|_| !self.script.leads(heir)) {
                self.act(Action::Message(MessageVerb::Duplicate, request))?;
            }
        }
        Ok(())
    }
}

fn story_of(heir: Id, behind: &[Id]) -> Text {
    say!(story_hopeless_candidate {
        heir,
        behind: Id::list(behind)
    })
}
