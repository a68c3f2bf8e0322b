export { loadGlosses } from "@samesense/wordnet";
