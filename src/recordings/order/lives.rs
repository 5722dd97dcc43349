//! One node's own order of events, and its lives between one start and the next.

use std::collections::HashMap;

use itertools::Itertools;

use crate::recordings::Line;
use crate::recordings::event::What;

/// A clock that falls by more milliseconds than this was set back. Less is a race between threads.
const LONGEST_RACE: f64 = 100.0;

/// Takes one node's lines as they were read. It leaves out any that the node wrote once dead.
pub(super) fn in_own_order(read: Vec<Line>) -> Vec<Line> {
    let by_file = read.into_iter().chunk_by(|line| line.place.file);
    let files = by_file.into_iter().map(|(_, it)| settle(it.collect()));
    let files = files.sorted_by(|a, b| a[0].at.total_cmp(&b[0].at));
    let is_earlier = |a: &Line, b: &Line| (a.at, a.event.seq) < (b.at, b.event.seq);
    let mut lines = match files.len() {
        1 => files.into_iter().next().unwrap_or_default(),
        _ => {
            let ranked = files.enumerate();
            let ranked = ranked.map(|(rank, file)| file.into_iter().map(move |it| (rank, it)));
            let merged = ranked.kmerge_by(|(first, a), (second, b)| {
                is_earlier(a, b) || (!is_earlier(b, a) && first < second)
            });
            merged.map(|(_, line)| line).collect()
        }
    };
    match lines.iter().all(|line| line.event.incarnation.is_some()) {
        true => part_by_incarnation(&mut lines),
        false => part_by_boots(&mut lines),
    }
    lines
}

/// Where a file's order and its times disagree, either may be wrong: threads race to write, and
/// clocks are set back. The one that lets the term fall less often is believed.
fn settle(mut lines: Vec<Line>) -> Vec<Line> {
    let setbacks = lines.windows(2).filter(|it| it[1].at < it[0].at).count();
    if setbacks == 0 {
        return lines;
    }
    let by_time = |a: &Line, b: &Line| a.at.total_cmp(&b.at).then(a.event.seq.cmp(&b.event.seq));
    let as_written = falls(lines.iter());
    let as_timed = falls(lines.iter().sorted_by(|a, b| by_time(a, b)));
    if as_timed < as_written || (as_timed == as_written && setbacks > lines.len() / 10) {
        lines.sort_by(by_time);
        lines.iter_mut().for_each(|line| line.stream = None);
        return lines;
    }
    let (mut now, mut lost) = (f64::NEG_INFINITY, 0.0);
    for line in &mut lines {
        if now - (line.at + lost) > LONGEST_RACE {
            lost = now - line.at;
        }
        now = now.max(line.at + lost);
        line.at = now;
    }
    lines
}

/// How often the term falls among lines of different times.
fn falls<'a>(lines: impl Iterator<Item = &'a Line>) -> usize {
    let terms = lines.filter_map(|line| Some((line.at, line.event.what.state()?.term?)));
    let pairs = terms.tuple_windows();
    pairs.filter(|(a, b)| b.1 < a.1 && a.0 != b.0).count()
}

/// An incarnation is dead once it has crashed, or once the next has begun.
fn part_by_incarnation(lines: &mut Vec<Line>) {
    let mut lives = HashMap::new();
    let mut crashed = None;
    lines.retain_mut(|line| {
        let next = lives.len() as u32;
        line.life = *lives.entry(line.event.incarnation).or_insert(next);
        let is_alive = line.life as usize == lives.len() - 1 && crashed != Some(line.life);
        if is_alive && matches!(line.event.what, What::Down(_)) {
            crashed = Some(line.life);
        }
        is_alive
    });
}

/// Lines between a crash and a boot are a dead node's. If no boot follows, its line is missing.
fn part_by_boots(lines: &mut Vec<Line>) {
    let turns = lines.iter().filter_map(|line| match line.event.what {
        What::Boot(_) => Some(true),
        What::Down(_) => Some(false),
        _ => None,
    });
    let mut is_boot = turns.collect_vec().into_iter().peekable();
    let (mut life, mut is_down, mut has_begun) = (0, false, false);
    lines.retain_mut(|line| {
        let boots = matches!(line.event.what, What::Boot(_));
        let crashes = matches!(line.event.what, What::Down(_));
        if boots || crashes {
            is_boot.next();
        } else if is_down && is_boot.peek() == Some(&true) {
            return false;
        }
        life += u32::from(has_begun && (boots || is_down) && !crashes);
        (line.life, is_down, has_begun) = (life, crashes, true);
        true
    });
}
