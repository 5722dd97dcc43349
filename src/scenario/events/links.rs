//! How actions name links, messages and groups of nodes.

use serde::{Deserialize, Serialize};

use crate::protocol::{Id, Info};
use crate::scenario::cast::{Cast, check_distinct};
use crate::scenario::document::{ActorId, Value, Whole, must_be, read, written};
use crate::scenario::error::{At, each, given};
use crate::scenario::spelling::choose;
use crate::scenario::{Error, Result};
use crate::sim::{Action, MessagePick};
use crate::words::say;

#[derive(Deserialize, Serialize)]
struct MessageKeys {
    from: ActorId,
    to: ActorId,
    kind: Option<String>,
    nth: Option<Whole<1, { u32::MAX as u64 }>>,
}

/// `[from, to]`, or a table that may say more.
pub(super) fn message(key: &str, name: &Value, cast: &Cast) -> Result<MessagePick> {
    if !name.is_table() {
        let ((from, to), kind, nth) = (link(name, cast)?, None, None);
        return Ok(MessagePick {
            from,
            to,
            kind,
            nth,
        });
    }
    let keys: MessageKeys = read(key, name)?;
    let kinds: Vec<&str> = cast.info.all_kinds().collect();
    let kind = |typed| choose(typed, &kinds, |typed| say!(unknown_kind { typed }));
    Ok(MessagePick {
        from: cast.actor(keys.from).at("from")?,
        to: cast.actor(keys.to).at("to")?,
        kind: given("kind", keys.kind.as_deref(), kind)?.map(|index| index as u8),
        nth: keys.nth.map(|nth| nth.0 as u32),
    })
}

pub(super) fn message_name(pick: &MessagePick, info: &Info) -> Value {
    written(MessageKeys {
        from: ActorId(pick.from),
        to: ActorId(pick.to),
        kind: pick.kind.map(|kind| info.kind_name(kind).into()),
        nth: pick.nth.map(|nth| Whole(nth.into())),
    })
}

pub(super) fn cut(value: &Value, both_ways: bool, cast: &Cast) -> Result<Action> {
    match link(value, cast)? {
        (node, to) if node == to => Err(Error::of_value(say!(link_to_itself { node }))),
        (from, to) => Ok(Action::Cut {
            from,
            to,
            both_ways,
        }),
    }
}

pub(super) fn partition(value: &Value, cast: &Cast) -> Result<Action> {
    let is_group = |group: &Value| group.as_array().is_some_and(|ids| !ids.is_empty());
    let groups = value.as_array().map(Vec::as_slice).unwrap_or_default();
    if groups.is_empty() || !groups.iter().all(is_group) {
        return Err(Error::of_value(must_be(say!(wanted_groups), value)));
    }
    let groups = each(groups, |group| actors(group, cast))?;
    check_distinct(groups.concat())?;
    Ok(Action::Partition(groups))
}

fn link(value: &Value, cast: &Cast) -> Result<(Id, Id)> {
    if value.as_array().map(Vec::len) != Some(2) {
        return Err(Error::of_value(must_be(say!(wanted_link), value)));
    }
    actors(value, cast).map(|ends| (ends[0], ends[1]))
}

fn actors(list: &Value, cast: &Cast) -> Result<Vec<Id>> {
    each(read::<Vec<ActorId>>("", list)?, |id| cast.actor(id))
}
