//! `ringleader list`

use std::io::Write;

use super::{CommandResult, Verdict};
use crate::algorithms::ALGORITHMS;
use crate::scenario::catalogue;

pub(super) fn list(programs: bool, out: &mut dyn Write) -> CommandResult {
    let names: Vec<String> = match programs {
        true => catalogue::program_names(),
        false => ALGORITHMS.iter().flat_map(catalogue::names).collect(),
    };
    let width = names.iter().map(String::len).max().unwrap_or(0);
    for name in names {
        writeln!(out, "{name:width$}  {}", catalogue::find(&name)?.title)?;
    }
    Ok(Verdict::Done)
}
