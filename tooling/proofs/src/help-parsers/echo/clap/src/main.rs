use clap::{arg, Command};
use serde_json::{json, Map};

fn main() {
    let put = Command::new("put").about("Store files").args([
        arg!(<KEY> "Where").id("key"),
        arg!([FILES] ... "What").id("files"),
        arg!(-l --label <TEXT> "A label"),
        arg!(--tag <TEXT> "Tags").num_args(1..).action(clap::ArgAction::Append),
        arg!(--size <SIZE> "A size").value_parser(["small", "large"]),
        arg!(x: -x <TEXT> "An extra"),
        arg!(--force "Overwrite"),
        arg!(-v --verbose ... "Say more"),
    ]);
    let root = Command::new("shop").arg(arg!(--profile <NAME> "Whose shop")).subcommand(put).get_matches();
    let (name, given) = root.subcommand().unwrap();
    let mut values = Map::new();
    for id in ["key", "files", "label", "tag", "size", "x"] {
        values.insert(id.into(), json!(given.get_many::<String>(id).map(Vec::from_iter)));
    }
    values.insert("profile".into(), json!(root.get_one::<String>("profile")));
    values.insert("force".into(), json!(given.get_flag("force")));
    values.insert("verbose".into(), json!(given.get_count("verbose")));
    println!("{}", json!({ "path": [name], "values": values }));
}
