// Runs one program on input after input. A request and its reply are each a line of JSON.

const { EventEmitter } = require("node:events");
const { createInterface } = require("node:readline");

const program = new Function("require", "console", "process", process.argv[2]);
const EXIT = Symbol("exit");

createInterface({ input: process.stdin }).on("line", (request) => {
  const [text] = JSON.parse(request);
  const reply = { ending: "finished", output: "", errors: "", seconds: 0 };
  const reader = new EventEmitter();
  const modules = { readFileSync: () => text, createInterface: () => reader };
  const write = (printed) => {
    reply.output += printed;
  };
  const log = (...values) => write(`${values.join(" ")}\n`);
  const exit = () => {
    throw EXIT;
  };
  try {
    program(() => modules, { log }, { stdout: { write }, exit });
    for (const line of text.trimEnd().split("\n")) reader.emit("line", line);
    reader.emit("close");
  } catch (thrown) {
    if (thrown !== EXIT) reply.ending = "crashed";
  }
  console.log(JSON.stringify(reply));
});
