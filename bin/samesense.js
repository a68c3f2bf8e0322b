#!/usr/bin/env node
import "@samesense/cli/bin/samesense.js";
