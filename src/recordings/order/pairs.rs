//! Finds the send of each message that was received or lost.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use crate::recordings::event::{Purpose, Rpc, Term, Token, What};
use crate::recordings::nodes::Node;
use crate::recordings::{Line, Progress};

/// What the lines of one message have in common.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    link: (Node, Node),
    id: Option<Token>,
    kind: Option<Token>,
    /// It is used only where there is no `id`.
    content: Option<(Option<Term>, Option<bool>)>,
}

pub(super) async fn pair(lines: &mut [Line], progress: Progress) {
    name_missing_ends(lines);
    // A reply may have the `id` of its request, and so of a request that goes the same way.
    let mut messages = lines.iter().filter_map(|line| line.event.what.message());
    let all_have_kinds = messages.all(|it| !it.kind.is_empty());
    let key = |(index, line): (usize, &Line)| {
        let (message, from, to) = line.message()?;
        let key = Key {
            link: (from, to),
            id: message.id,
            kind: (all_have_kinds || message.id.is_none()).then(|| Token::of(&message.kind)),
            content: (message.id.is_none()).then_some((message.rpc.term, message.rpc.granted)),
        };
        Some((key, index))
    };
    let mut keyed: Vec<(Key, usize)> = lines.iter().enumerate().filter_map(key).collect();
    progress.made(0.2).await;
    keyed.sort_unstable();
    progress.made(0.3).await;
    let mut calls = Vec::new();
    for alike in keyed.chunk_by(|a, b| a.0 == b.0) {
        let is_send = |&index: &usize| matches!(lines[index].event.what, What::Send(_));
        let (sends, ends): (Vec<_>, Vec<_>) = alike.iter().map(|it| it.1).partition(is_send);
        let Key { link, id, .. } = alike[0].0;
        let is_callers = |&index: &usize| id.is_some() && lines[index].event.node == link.0;
        let (failures, ends): (Vec<_>, Vec<_>) = ends
            .into_iter()
            .partition(|it| is_callers(it) && is_lost(&lines[*it]));
        pair_alike(lines, &sends, ends, id.is_some());
        if let Some(id) = id.filter(|_| !failures.is_empty()) {
            calls.push(((link.0, link.1, id), sends, failures));
        }
    }
    progress.made(0.3).await;
    let replies = unreceived_replies(lines);
    for (call, sends, failures) in calls {
        blame(
            lines,
            &sends,
            replies.get(&call).map_or(&[], Vec::as_slice),
            &failures,
        );
    }
    fold_replies_to_heartbeats(lines);
    progress.made(0.2).await;
}

/// Each end takes the latest free send before it, or else the next. An `id` can arrive twice.
fn pair_alike(lines: &mut [Line], sends: &[usize], mut ends: Vec<usize>, has_id: bool) {
    ends.sort_by(|&a, &b| lines[a].at.total_cmp(&lines[b].at));
    let mut later = sends.iter().copied().peekable();
    let (mut earlier, mut last) = (Vec::new(), None);
    for end in ends {
        while let Some(send) = later.next_if(|&it| lines[it].at <= lines[end].at) {
            earlier.push(send);
        }
        let free = earlier.pop().or_else(|| later.next());
        last = free.or(last.filter(|_| has_id));
        if let Some(send) = last {
            join(lines, send, end);
        }
    }
}

fn is_lost(line: &Line) -> bool {
    matches!(line.event.what, What::Lost(_))
}

/// By the caller, the callee and the request's `id`.
fn unreceived_replies(lines: &[Line]) -> HashMap<(Node, Node, Token), Vec<usize>> {
    let reply = |(index, line): (usize, &Line)| {
        let is_open = matches!(line.event.what, What::Send(_)) && line.partner.is_none();
        let (message, from, to) = line.message().filter(|_| is_open)?;
        Some(((to, from, message.reply_to?), index))
    };
    lines.iter().enumerate().filter_map(reply).into_group_map()
}

/// A caller knows only that its call failed. What was lost is the latest request or reply before
/// then that nobody received.
fn blame(lines: &mut [Line], requests: &[usize], replies: &[usize], failures: &[usize]) {
    let open = requests.iter().chain(replies).copied();
    let open = open.filter(|&it| lines[it].partner.is_none());
    let mut later = open
        .sorted_by(|&a, &b| lines[a].at.total_cmp(&lines[b].at))
        .peekable();
    let mut earlier = Vec::new();
    for &failure in failures {
        earlier.extend(later.peeking_take_while(|&it| lines[it].at <= lines[failure].at));
        let last_request = || requests[..requests.partition_point(|&it| it < failure)].last();
        let Some(send) = earlier.pop().or_else(|| last_request().copied()) else {
            continue;
        };
        if let What::Send(reply) = &lines[send].event.what
            && lines[send].event.node != lines[failure].event.node
        {
            lines[failure].event.what = What::Lost(reply.clone());
        }
        join(lines, send, failure);
    }
}

fn join(lines: &mut [Line], send: usize, end: usize) {
    lines[end].partner = Some(send as u32);
    let known = lines[send].partner;
    if known.is_none_or(|it| is_lost(&lines[it as usize]) && !is_lost(&lines[end])) {
        lines[send].partner = Some(end as u32);
    }
    // Only one of the two lines need describe the message.
    if let Ok([send, end]) = lines.get_disjoint_mut([send, end])
        && let Some(sent) = send.event.what.message_mut()
        && let Some(ended) = end.event.what.message_mut()
    {
        let is_bare = |rpc: Rpc| rpc.term.is_none() && rpc.granted.is_none();
        if is_bare(ended.rpc) {
            ended.rpc = sent.rpc;
        } else if is_bare(sent.rpc) {
            sent.rpc = ended.rpc;
        }
        if ended.kind.is_empty() {
            ended.kind.clone_from(&sent.kind);
        }
        sent.heartbeat |= ended.heartbeat;
        sent.reply_to = sent.reply_to.or(ended.reply_to);
        (ended.heartbeat, ended.reply_to) = (sent.heartbeat, sent.reply_to);
    }
}

/// A line with an `id` need not name the other node, if only one node can be meant.
fn name_missing_ends(lines: &mut [Line]) {
    let is_open = |line: &Line| line.event.what.message().is_some() && line.message().is_none();
    if !lines.iter().any(is_open) {
        return;
    }
    // For each `id`, its sender and its receiver, or `Err` if several nodes are.
    let mut ends: HashMap<Token, [Option<Result<Node, ()>>; 2]> = HashMap::new();
    for message in lines.iter().filter_map(|line| line.event.what.message()) {
        let Some(id) = message.id else { continue };
        let known = ends.entry(id).or_default();
        for (known, named) in known.iter_mut().zip([message.from, message.to]) {
            if let Some(node) = named {
                let agrees = known.is_none_or(|it| it == Ok(node));
                *known = Some(if agrees { Ok(node) } else { Err(()) });
            }
        }
    }
    for message in lines
        .iter_mut()
        .filter_map(|it| it.event.what.message_mut())
    {
        if let Some([from, to]) = message.id.map(|id| ends[&id]) {
            message.from = message.from.or(from.and_then(Result::ok));
            message.to = message.to.or(to.and_then(Result::ok));
        }
        if let Some([caller, _]) = message.reply_to.and_then(|it| ends.get(&it)) {
            message.to = message.to.or(caller.and_then(Result::ok));
        }
    }
}

/// A reply does not show by itself that it answers a heartbeat.
fn fold_replies_to_heartbeats(lines: &mut [Line]) {
    let beats = lines
        .iter()
        .filter_map(Line::message)
        .filter(|it| it.0.heartbeat);
    let beats: HashSet<_> = beats
        .filter_map(|(it, from, to)| Some((from, to, it.id?)))
        .collect();
    // Whether the latest request that arrived over each link was a heartbeat.
    let mut was_beat = HashMap::new();
    for index in 0..lines.len() {
        let Some((message, from, to)) = lines[index].message() else {
            continue;
        };
        let answers_beat = match (
            &lines[index].event.what,
            message.rpc.purpose,
            message.reply_to,
        ) {
            (What::Receive(_), Purpose::Append, _) => {
                was_beat.insert((from, to), message.heartbeat);
                false
            }
            (_, _, Some(request)) => beats.contains(&(to, from, request)),
            (What::Send(_), Purpose::AppendReply, _) => was_beat.get(&(to, from)) == Some(&true),
            _ => false,
        };
        let both = [Some(index), lines[index].partner.map(|it| it as usize)];
        for line in both.into_iter().flatten().filter(|_| answers_beat) {
            if let Some(reply) = lines[line].event.what.message_mut() {
                reply.heartbeat = true;
            }
        }
    }
}
