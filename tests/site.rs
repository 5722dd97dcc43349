//! `ringleader serve` and `ringleader site`, around a small stand-in for the site.

use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

const SITE: [(&str, &str); 7] = [
    ("index.html", "course"),
    ("embed.html", "widget"),
    ("course.js", "script"),
    ("NOTICES", "licences"),
    ("manual/index.html", "manual"),
    ("manual/style.css", "style"),
    ("manual/images/dos años.svg", "picture"),
];

/// Holds the site in `site`, with a secret beside it and another hidden in it.
struct Desk(TempDir);

impl Desk {
    fn new() -> Desk {
        let desk = Desk(tempfile::tempdir().unwrap());
        for (name, text) in SITE {
            desk.write(&format!("site/{name}"), text);
        }
        desk.write("secret.txt", "secret");
        desk.write("site/.git/config", "secret");
        desk
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn files(&self, folder: &str) -> BTreeMap<String, String> {
        let folder = self.0.path().join(folder);
        let entries = walkdir::WalkDir::new(&folder).into_iter().flatten();
        let read = |path: &Path| {
            let name = path.strip_prefix(&folder).ok()?.to_str()?;
            Some((name.replace('\\', "/"), fs::read_to_string(path).ok()?))
        };
        entries.filter_map(|it| read(it.path())).collect()
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ringleader"));
        command.current_dir(&self.0).env("RINGLEADER_SITE", "site");
        command.args(arguments.split(' '));
        command
    }

    fn succeed(&self, arguments: &str) {
        let output = self.command(arguments).output().unwrap();
        assert!(output.status.success(), "{output:?}");
    }

    /// The command must give `cause`, and change no file.
    fn fail(&self, arguments: &str, cause: &str) {
        let before = self.files(".");
        let output = self.command(arguments).output().unwrap();
        let complaint = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2), "{cause}");
        assert!(complaint.contains(cause), "{complaint}");
        assert_eq!(self.files("."), before);
    }

    fn serve(&self) -> Server {
        let mut command = self.command("serve --port 0");
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
        let line = lines.next().unwrap().unwrap();
        let (_, rest) = line.split_once("http://127.0.0.1:").unwrap();
        let port = rest.split('/').next().unwrap().parse().unwrap();
        Server { process, port }
    }
}

struct Server {
    process: Child,
    port: u16,
}

impl Server {
    fn connect(&self) -> TcpStream {
        TcpStream::connect(("127.0.0.1", self.port)).unwrap()
    }

    /// Gives the status, and the whole reply.
    fn ask(&self, request: &str, host: &str) -> (u16, String) {
        let mut stream = self.connect();
        let headers = format!("Host: {host}:{}\r\nConnection: close", self.port);
        write!(stream, "{request} HTTP/1.1\r\n{headers}\r\n\r\n").unwrap();
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        (reply.split(' ').nth(1).unwrap().parse().unwrap(), reply)
    }

    fn get(&self, path: &str) -> (u16, String) {
        self.ask(&format!("GET {path}"), "127.0.0.1")
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

#[test]
fn each_file_is_served_with_its_type_while_other_connections_idle() {
    let desk = Desk::new();
    let server = desk.serve();
    let _idle = [(); 12].map(|()| server.connect());
    for (path, kind, text) in [
        ("/", "text/html; charset=utf-8", "course"),
        ("/embed.html?a=b/", "text/html; charset=utf-8", "widget"),
        ("/course.js", "text/javascript; charset=utf-8", "script"),
        ("/NOTICES", "text/plain; charset=utf-8", "licences"),
        ("/manual/", "text/html; charset=utf-8", "manual"),
        ("/manual/style.css", "text/css; charset=utf-8", "style"),
        (
            "/manual/images/dos%20a%C3%B1os.svg",
            "image/svg+xml",
            "picture",
        ),
    ] {
        let (status, reply) = server.get(path);
        assert_eq!(status, 200, "{path}");
        assert!(reply.contains(&format!("Type: {kind}\r\n")), "{reply}");
        assert!(reply.ends_with(&format!("\r\n\r\n{text}")), "{reply}");
    }
    let (status, reply) = server.get("/manual?q=raft");
    assert!(status == 302 && reply.contains("Location: /manual/?q=raft\r\n"));
    let (status, reply) = server.ask("HEAD /", "LocalHost");
    assert!(status == 200 && reply.ends_with("\r\n\r\n"), "{reply}");
}

#[test]
fn nothing_but_the_site_is_served_and_only_to_loopback() {
    let desk = Desk::new();
    let server = desk.serve();
    let absolute = format!("/{}/secret.txt", desk.0.path().display());
    for path in [
        "/../secret.txt",
        "/manual/../../secret.txt",
        "/%2e%2e%2fsecret.txt",
        "/..\\secret.txt",
        &absolute,
        "/.git/config",
        "/manual/images/",
        "//manual",
        "/%ff%00",
    ] {
        assert_eq!(server.get(path).0, 404, "{path}");
    }
    for host in ["example.org", "localhost.example.org", ""] {
        assert_eq!(server.ask("GET /", host).0, 403, "{host}");
    }
    assert_eq!(server.ask("DELETE /course.js", "localhost").0, 405);
}

#[test]
fn a_taken_port_is_named() {
    let desk = Desk::new();
    let server = desk.serve();
    let port = server.port;
    let cause = format!("port {port} is in use");
    desk.fail(&format!("serve --port {port}"), &cause);
}

#[test]
fn a_copy_is_updated_around_other_peoples_files() {
    let desk = Desk::new();
    desk.write("site/old/gone.js", "old");
    desk.write("site/edited.js", "old");
    desk.succeed("site www/course");
    desk.write("www/course/edited.js", "mine");
    desk.write("www/course/manual/notes.txt", "mine");

    fs::remove_dir_all(desk.0.path().join("site")).unwrap();
    let next = SITE.map(|(name, text)| (name.to_owned(), format!("new {text}")));
    for (name, text) in &next {
        desk.write(&format!("site/{name}"), text);
    }
    // An update that was cut short has got this far.
    desk.write("www/course/course.js", "new script");
    desk.succeed("site www/course");

    let mut copy = desk.files("www/course");
    assert!(copy.remove(".ringleader-site.json").is_some());
    let mine = ["edited.js", "manual/notes.txt"].map(|it| (it.into(), "mine".into()));
    assert_eq!(copy, next.into_iter().chain(mine).collect());
    assert!(!desk.0.path().join("www/course/old").exists());
}

#[test]
fn nothing_is_written_if_anything_is_in_the_way() {
    let leads_out = r#"{ "../secret.txt": "" }"#;
    for (name, text, cause) in [
        ("out/index.html", "mine", "changed: index.html."),
        ("out/course.js/a", "mine", "changed: course.js."),
        ("out/manual", "mine", "manual/index.html"),
        ("out", "mine", "not a folder"),
        ("out/.ringleader-site.json", "mine", "not a list"),
        ("out/.ringleader-site.json", leads_out, "not a list"),
    ] {
        let desk = Desk::new();
        desk.write(name, text);
        desk.fail("site out", cause);
    }
    let desk = Desk::new();
    desk.fail("site site/copy", "site/copy");
    desk.succeed("site out");
    assert!(!desk.0.path().join("out/.git").exists());
    desk.write("out/manual/style.css", "mine");
    desk.fail("site out", "changed: manual/style.css.");
}

#[cfg(unix)]
#[test]
fn nothing_is_written_through_a_link() {
    for (link, target) in [("index.html", "../missing"), ("manual", "..")] {
        let desk = Desk::new();
        desk.write("out/notes.txt", "mine");
        std::os::unix::fs::symlink(target, desk.0.path().join("out").join(link)).unwrap();
        desk.fail("site out", link);
    }
}
