// cargo build --examples && ringleader run assignment/ring --command target/debug/examples/node
use serde_json::{json, Value};

/// One step of one node. It may use nothing but the request, so keep variables in `state`.
fn step(request: &Value) -> Value {
    let mut heard = request["state"]["heard"].as_u64().unwrap_or(0);
    let input = &request["input"];
    let mut reply = json!({});
    if input["type"] == "start" {
        let body = json!({ "id": request["node"] });
        reply["send"] = json!([{ "to": request["next"], "kind": "election", "body": body }]);
    } else if input["type"] == "message" {
        heard += 1;
        reply["say"] = format!("What now? This bid is for {}.", input["body"]["id"]).into();
    }
    reply["state"] = json!({ "heard": heard });
    reply
}

// Standard output is for replies alone. Print anything else with eprintln!.
fn main() -> std::io::Result<()> {
    for line in std::io::stdin().lines() {
        println!("{}", step(&serde_json::from_str(&line?)?));
    }
    Ok(())
}
