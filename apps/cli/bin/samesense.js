#!/usr/bin/env node
// npm links a command only if its file exists at install time, which is before dist/ is built.
import "../dist/main.js";
