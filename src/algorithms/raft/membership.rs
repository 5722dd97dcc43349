//! Changing the voters, one at a time (chapter 4 of Ongaro's dissertation).
//!
//! A change is an entry. It is in force as soon as it is in a node's log, and is undone if it is
//! overwritten. Any majority of the old voters meets any majority of the new, as they differ by one.

use super::{Raft, Role, rules};
use crate::protocol::{Content, Context, Fired, Id, Observation, fire};

fn is_staying(cx: &Context<Raft>, node: Id) -> bool {
    cx.world.members().binary_search(&node).is_ok() && !cx.world.is_leaving(node)
}

impl Raft {
    /// A node whose own removal is not yet committed may be the only one that can win.
    pub(super) fn may_stand(&self, cx: &Context<Self>) -> bool {
        cx.is_voter(cx.me) || self.pending_change(cx) == Some(Content::Remove(cx.me))
    }

    fn pending_change(&self, cx: &Context<Self>) -> Option<Content> {
        let (index, change) = cx.durable.log.last_change()?;
        (index > self.commit_index).then_some(change)
    }

    /// The leader takes the next step towards the members that the operator wants, if it can.
    pub(super) fn reconfigure(&mut self, cx: &mut Context<Self>) -> Option<Fired> {
        if let Some(heir) = self.heir.filter(|&it| !is_staying(cx, it)) {
            self.end_handover(cx);
            return Some(fire!(rules::LOSE_HEIR, heir));
        }
        let is_pending = self.pending_change(cx).is_some();
        if !is_pending {
            self.dismiss_the_removed(cx);
        }
        let wanted = self.wanted_change(cx);
        if self.heir.is_some() || wanted.is_none() && !is_pending {
            return None;
        }
        // An earlier leader's change may survive in some log, until this term commits an entry.
        let log = &cx.durable.log;
        let term = cx.durable.term;
        if log.last().term != term {
            let index = self.replicate(cx, Content::Empty);
            return Some(fire!(rules::PREPARE_CHANGE, index));
        }
        if is_pending || log.position(self.commit_index).term != term {
            return None;
        }
        let change = wanted?;
        let index = self.replicate(cx, change);
        let voters = cx.voters().len() as u32;
        Some(match change {
            Content::Add(node) => fire!(rules::ADD_VOTER, node, index, voters),
            Content::Remove(node) => fire!(rules::REMOVE_VOTER, node, index, voters),
            _ => unreachable!("a change adds a voter or removes one"),
        })
    }

    /// A newcomer catches up first, or it would hold up every commit.
    fn wanted_change(&self, cx: &Context<Self>) -> Option<Content> {
        let has_caught_up = |id: &Id| {
            let held = self.followers.get(*id).map_or(0, |it| it.match_index);
            held >= self.commit_index
        };
        let mut newcomers = cx
            .peers()
            .filter(|id| !cx.is_voter(*id) && is_staying(cx, *id));
        let leavers = cx
            .voters()
            .iter()
            .copied()
            .filter(|id| !is_staying(cx, *id));
        let leaver = leavers.min_by_key(|&id| id == cx.me);
        (newcomers.find(has_caught_up).map(Content::Add)).or(leaver
            .filter(|_| cx.voters().len() > 1)
            .map(Content::Remove))
    }

    fn dismiss_the_removed(&self, cx: &mut Context<Self>) {
        for peer in cx.peers() {
            if cx.world.is_leaving(peer) && !cx.is_voter(peer) {
                cx.observe(Observation::Dismissed(peer));
            }
        }
    }

    /// A leader that has removed itself leads until that is committed.
    pub(super) fn retire_if_removed(&mut self, cx: &mut Context<Self>) {
        if !self.may_stand(cx) {
            self.take_role(cx, Role::Follower);
            cx.also(fire!(rules::RETIRE));
        }
    }
}
