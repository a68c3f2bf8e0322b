export { defaultSocPmi, explainSocPmi, load, socPmi } from "./default-model.js";
export { loadSocPmi, type Neighbour, type SharedNeighbour, SocPmiModel } from "./model.js";
export { recommendedSettings, type SocPmiOptions, type SocPmiSettings } from "./settings.js";
export { SocPmiTrainer, trainSocPmi } from "./trainer.js";
