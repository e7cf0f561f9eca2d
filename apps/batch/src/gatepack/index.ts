export { digestFile, filesIn, readDocument, readRecord } from './files.ts';
export { type Dropped, type Inspected, inspect, type Validation, validate } from './inspect.ts';
export { Project, type ProjectOptions } from './project.ts';
export { readBindingPolicy } from './read-binding.ts';
