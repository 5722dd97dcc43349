//! `ringleader serve`

use std::io::{self, Cursor, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::{fs, thread};

use mime_guess::mime;
use percent_encoding::percent_decode_str;
use tiny_http::{Header, Method, Request, Response, Server};

use super::{Files, Site};
use crate::cli::{CommandResult, Failure, Verdict};
use crate::words::{Text, say};

/// Another site can point its own name at loopback, and its pages could then read ours.
const HOSTS: [&str; 2] = ["127.0.0.1", "localhost"];
const INDEX: &str = "index.html";

type Reply = Response<Cursor<Vec<u8>>>;

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    /// The port to listen on, or 0 for any that is free
    #[arg(long, value_name = "N", default_value_t = 8080)]
    port: u16,
}

pub(in crate::cli) fn serve(arguments: &Arguments, out: &mut dyn Write) -> CommandResult {
    let files = &Site::find()?.files()?;
    let cannot_listen = |error: io::Error| {
        let port = Text::verbatim(arguments.port);
        Failure::BadInput(match error.kind() {
            io::ErrorKind::AddrInUse => say!(cli_port_taken { port }),
            _ => say!(cli_cannot_listen {
                port,
                cause: Text::verbatim(error)
            }),
        })
    };
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, arguments.port));
    let server = Server::from_listener(listener.map_err(cannot_listen)?, None);
    let server = server.map_err(|error| cannot_listen(io::Error::other(error)))?;
    let address = Text::verbatim(format_args!("http://{}/", server.server_addr()));
    writeln!(out, "{}", say!(cli_serving { address }))?;
    out.flush()?;
    thread::scope(|scope| {
        for request in server.incoming_requests() {
            // A tab that stops reading holds up no other.
            scope.spawn(move || {
                let reply = reply_to(&request, files)
                    .with_header(header("Cache-Control", "no-cache"))
                    .with_header(header("X-Content-Type-Options", "nosniff"));
                request.respond(reply).ok();
            });
        }
    });
    Ok(Verdict::Done)
}

/// An address is only ever looked up among the site's files, so none can lead out of it.
fn reply_to(request: &Request, files: &Files) -> Reply {
    if !is_for_loopback(request) {
        return refusal(403, say!(cli_serve_other_host));
    }
    if !matches!(request.method(), Method::Get | Method::Head) {
        return refusal(405, say!(cli_serve_read_only)).with_header(header("Allow", "GET, HEAD"));
    }
    let url = request.url();
    let (path, query) = url.split_at(url.find('?').unwrap_or(url.len()));
    let decoded = percent_decode_str(path).decode_utf8_lossy();
    let mut name = decoded.strip_prefix('/').unwrap_or(&decoded).to_owned();
    if path.ends_with('/') {
        name += INDEX;
    }
    // A folder's page has relative links, which need the slash.
    if files.contains_key(&format!("{name}/{INDEX}"))
        && let Ok(location) = Header::from_bytes("Location", format!("{path}/{query}"))
    {
        let redirect = Response::from_data([]).with_status_code(302);
        return redirect.with_header(location);
    }
    match files.get(&name).and_then(|it| fs::read(it).ok()) {
        Some(bytes) => {
            let kind = header("Content-Type", &content_type(&name, &bytes));
            Response::from_data(bytes).with_header(kind)
        }
        None => refusal(404, say!(cli_serve_no_file)),
    }
}

/// The port is not compared, as a tunnel may have changed it.
fn is_for_loopback(request: &Request) -> bool {
    let host = request.headers().iter().find(|it| it.field.equiv("Host"));
    let name = host.and_then(|it| it.value.as_str().split(':').next());
    name.is_some_and(|name| HOSTS.iter().any(|it| it.eq_ignore_ascii_case(name)))
}

/// Text of no known type, such as `NOTICES`, is for reading in the browser.
fn content_type(name: &str, bytes: &[u8]) -> String {
    let kind = mime_guess::from_path(name).first_or(match str::from_utf8(bytes) {
        Ok(_) => mime::TEXT_PLAIN,
        Err(_) => mime::APPLICATION_OCTET_STREAM,
    });
    match kind.type_() {
        mime::TEXT => format!("{kind}; charset=utf-8"),
        _ => kind.to_string(),
    }
}

fn refusal(status: u16, reason: Text) -> Reply {
    Response::from_string(reason.to_string()).with_status_code(status)
}

fn header(name: &str, value: &str) -> Header {
    Header::from_bytes(name, value).expect("our own headers are well formed")
}
