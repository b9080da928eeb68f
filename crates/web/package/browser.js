import load from "./paiju.js";

await load();

export * from "./api.js";
