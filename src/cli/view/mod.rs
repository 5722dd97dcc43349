//! `ringleader view`

mod page;

use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use super::input::{in_file, open_lesson, printable, read_bytes};
use super::site::Site;
use super::{CommandResult, Failure, Verdict, output, print_json};
use crate::recordings::{File, MAX_BYTES, Recordings, Report, too_large, write_plainly};
use crate::words::{Text, say};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The files of one recording, in any order, a folder of them, or a lesson that holds one
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Which cluster to show, if there are several [default: the first that breaks a rule, or else the last]
    #[arg(long, value_name = "NAME")]
    cluster: Option<String>,
    /// Print JSON in place of sentences
    #[arg(long)]
    json: bool,
    /// Also write one page that holds the recording and plays it, with no network
    #[arg(long, value_name = "OUT.html")]
    html: Option<PathBuf>,
}

pub(super) fn view(arguments: &Arguments, out: &mut dyn Write) -> CommandResult {
    arguments
        .html
        .as_deref()
        .map_or(Ok(()), spare_other_files)?;
    let site = arguments.html.as_ref().map(|_| Site::find()).transpose()?;
    let all =
        Recordings::read(read_files(&files_in(&arguments.files)?)?).map_err(Failure::BadInput)?;
    let cluster = arguments.cluster.as_deref();
    let chosen = all.choose(cluster).map_err(Failure::BadInput)?;
    if let Some((site, path)) = site.zip(arguments.html.as_ref()) {
        let page = page::holding(all.files(), cluster, &site)?;
        output::write(path, page.as_bytes(), &arguments.files)?;
    }
    if arguments.json {
        print_json(out, &Report::of(&all, chosen))?;
    } else {
        write_plainly(&all, chosen, &mut |depth, text| {
            writeln!(
                out,
                "{}{}",
                "  ".repeat(depth),
                printable(&text.to_string())
            )
        })?;
    }
    Ok(match all.clusters[chosen].is_broken() {
        true => Verdict::Failed,
        false => Verdict::Done,
    })
}

/// Whoever takes `--html` for a switch gives it their first recording to replace.
fn spare_other_files(path: &Path) -> Result<(), Failure> {
    let mut start = Vec::new();
    if path.is_file() {
        let read = std::fs::File::open(path).and_then(|it| it.take(100).read_to_end(&mut start));
        read.map_err(|error| in_file(path, error))?;
    }
    let start = start.trim_ascii().to_ascii_lowercase();
    if start.is_empty() || start.starts_with(b"<!doctype html") {
        return Ok(());
    }
    let path = Text::verbatim(path.display());
    Err(Failure::BadInput(say!(cli_not_a_page { path })))
}

/// A folder stands for the files in it that are not hidden.
fn files_in(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Failure> {
    let mut files = Vec::new();
    for path in paths {
        if !path.is_dir() {
            files.push(path.clone());
            continue;
        }
        let entries = path
            .read_dir()
            .and_then(Iterator::collect::<Result<Vec<_>, _>>);
        let mut entries = entries.map_err(|error| in_file(path, error))?;
        entries
            .retain(|it| it.path().is_file() && !it.file_name().to_string_lossy().starts_with('.'));
        entries.sort_by_key(std::fs::DirEntry::file_name);
        if entries.is_empty() {
            return Err(in_file(path, say!(cli_folder_has_no_files)));
        }
        files.extend(entries.iter().map(std::fs::DirEntry::path));
    }
    Ok(files)
}

/// Files that are too large together are refused before any is read.
fn read_files(paths: &[PathBuf]) -> Result<Vec<File>, Failure> {
    let sizes = paths
        .iter()
        .filter_map(|it| Some(it.metadata().ok()?.len()));
    if sizes.sum::<u64>() > MAX_BYTES as u64 {
        return Err(Failure::BadInput(too_large()));
    }
    // A pipe tells no size, so the room that is left bounds each read too.
    let mut room = MAX_BYTES;
    let read = |path: &PathBuf| {
        let name = path.display().to_string();
        if let Some(text) = recording_in_lesson(path)? {
            return Ok(File { name, text });
        }
        let bytes = read_bytes(path, room)?;
        room -= bytes.len();
        Ok(File::decode(name, bytes))
    };
    paths.iter().map(read).collect()
}

/// There is none unless `path` is a scenario file, or the name of a built-in lesson.
fn recording_in_lesson(path: &Path) -> Result<Option<String>, Failure> {
    let opened = || open_lesson(&path.to_string_lossy());
    let lesson = match path.extension() {
        Some(ending) if ending == "toml" => Some(opened()?),
        None if !path.exists() => opened().ok(),
        _ => None,
    };
    let no_recording = || in_file(path, say!(cli_lesson_not_recorded));
    let recording = lesson.map(|it| it.scenario.recording.ok_or_else(no_recording));
    recording.transpose()
}
