import type * as Ort from 'onnxruntime-node';
import { Pieces, type PiecesFile } from '../neural/pieces';
import { questionIds, type Question } from '../neural/verifier';
import { readModelFile } from './model-files';
import { onnxRuntime, openSession } from './onnx-networks';

/** The checker's verifier. It runs on the CPU whatever the device: its questions come one at a time. */
export class OnnxVerifier {
  private constructor(
    private readonly session: Ort.InferenceSession,
    private readonly pieces: Pieces,
  ) {}

  static async load(folder: string, threads?: number): Promise<OnnxVerifier> {
    const pieces = readModelFile(
      folder,
      'pieces.json',
      (bytes) => new Pieces(JSON.parse(String(bytes)) as PiecesFile),
    );
    return new OnnxVerifier(await openSession({ models: folder, threads }, 'verifier', 'cpu'), pieces);
  }

  async answer(questions: readonly Question[], signal?: AbortSignal): Promise<number[]> {
    const answers: number[] = [];
    for (const question of questions) {
      signal?.throwIfAborted();
      answers.push(await this.run(questionIds(question, this.pieces)));
    }
    return answers;
  }

  async run(ids: readonly number[]): Promise<number> {
    const { Tensor } = await onnxRuntime();
    const { holds } = await this.session.run({
      ids: new Tensor('int32', Int32Array.from(ids), [1, ids.length]),
    });
    return Number(holds?.data[0]);
  }

  release(): Promise<void> {
    return this.session.release();
  }
}
