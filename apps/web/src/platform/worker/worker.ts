import { type TaskReply, type TaskRequest, TASKS } from './tasks';

async function perform({ name, args }: TaskRequest): Promise<TaskReply> {
  const task = TASKS[name] as (...args: unknown[]) => unknown;
  try {
    return { result: await task(...args) };
  } catch (error) {
    return { failure: String(error) };
  }
}

addEventListener('message', (event: MessageEvent<TaskRequest>) => {
  void perform(event.data).then((reply) => postMessage(reply));
});
