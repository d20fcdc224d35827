// The entry of every npm script. It runs before anything is installed, and keeps to syntax that
// an old Node can read so that it can say what is wrong.
const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
const tooOld =
  major < 20 || major === 21 || (major === 20 && minor < 19) || (major === 22 && minor < 13);

if (tooOld) {
  console.error(
    `Sixfold needs Node 20.19, 22.13 or a later release, and this is Node ${process.versions.node}: get one from https://nodejs.org.`,
  );
  process.exit(1);
}

void import('./tasks.js').then((tasks) => tasks.runTask(process.argv.slice(2)));
