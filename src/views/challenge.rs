//! A challenge as it is put to the student.

use serde::Serialize;

use crate::protocol::Id;
use crate::scenario::{Challenge, Goal};
use crate::sim::{ActionKind, Place};
use crate::words::{Text, say};

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct ChallengeView {
    /// A sentence for each part of the goal.
    pub goal: Vec<Text>,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Action[]"))]
    pub allow: Vec<&'static str>,
    /// The picture has no button for some of those.
    pub needs_network_tab: bool,
    pub budget: usize,
    pub hint: Text,
    pub personal: bool,
    /// Whose name the ring was drawn from, once it has been.
    pub student: Option<String>,
}

impl ChallengeView {
    pub fn of(challenge: &Challenge) -> ChallengeView {
        ChallengeView {
            goal: in_words(&challenge.goal),
            allow: challenge.allow.clone(),
            needs_network_tab: ActionKind::ALL.iter().any(|kind| {
                kind.place() == Some(Place::NetworkTab) && challenge.allow.contains(&kind.key())
            }),
            budget: challenge.budget,
            hint: Text::prose(&challenge.hint),
            personal: challenge.personal.is_some(),
            student: challenge.student.as_ref().map(|it| it.name.clone()),
        }
    }
}

fn in_words(goal: &Goal) -> Vec<Text> {
    let parts = [
        (goal.messages).map(|range| {
            say!(goal_cost {
                cost: wanted_cost(range)
            })
        }),
        (goal.leaders.as_deref()).map(|ids| {
            say!(goal_leaders {
                leaders: Id::list(ids)
            })
        }),
        (goal.violation.as_ref()).map(|it| {
            say!(goal_violation {
                claim: it.claim.clone()
            })
        }),
        (goal.leaderless_terms).map(|terms| say!(goal_leaderless { terms })),
    ];
    parts.into_iter().flatten().collect()
}

pub(crate) fn wanted_cost((fewest, most): (u64, u64)) -> Text {
    let messages = say!(message_count { count: most });
    match fewest {
        _ if fewest == most => say!(goal_exactly { messages }),
        0 => say!(goal_at_most { messages }),
        _ => say!(goal_between { fewest, messages }),
    }
}
