import { call } from "./api.js";
import { connectOutputs } from "./outputs.js";

const { id } = document.querySelector("#clip").dataset;
connectOutputs((options) => call("GET", `/clips/${id}/export?${new URLSearchParams(options)}`));
