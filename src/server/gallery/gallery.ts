import type { Setup } from "../../chess/index.js";
import type { DesignList, DesignRef } from "../../protocol/gallery.js";
import { RoomError } from "../../protocol/room-error.js";
import type { Client } from "../limits/clients.js";
import { LIMITS } from "../limits/limits.js";
import { type Player, unknownKey } from "../players/keys.js";
import type { DesignFacts } from "../referee/examine.js";
import { loadOf, type Referee } from "../referee/referee.js";
import type { Query } from "../search/design-index.js";
import { Search } from "../search/search.js";
import type { Db, GalleryStore, Write } from "../store/gallery-store.js";
import { followCatalogue } from "./catalogue.js";
import { bodyOf, summariesOf, summaryOf } from "./entries.js";
import { countResults } from "./popularity.js";

/** During an upgrade, a node of the older release may have put its own catalogue back. */
const CATALOGUE_CHECK_MS = 60_000;
const LIST_LAG_MS = 250;
const CATALOGUE_RETRY_MS = 2000;
/** A smaller gallery is indexed so quickly that this can wait for the first search. */
const LARGE_REVISION = 2000;

export interface DesignGame extends Required<DesignRef> {
  readonly setup: Setup;
  readonly listed: boolean;
}

/** One node's access to the players and their designs. It does nothing until it is asked. */
export class Gallery {
  readonly store: GalleryStore;
  private readonly referee: Referee;
  private readonly report: (error: unknown) => void;
  private readonly search: Search;
  private catalogue: Promise<void> = Promise.resolve();
  private catalogueDueAt = 0;
  private refreshedAt = -Infinity;
  private counting: Promise<void> | null = null;
  private warming: Promise<unknown> = Promise.resolve();
  private isClosed = false;

  constructor(store: GalleryStore, referee: Referee, report: (error: unknown) => void) {
    this.store = store;
    this.referee = referee;
    this.report = report;
    this.search = new Search(store);
  }

  warmUp(): void {
    this.warming = this.store
      .read((db) => db.selectFrom("gallery").select("revision").executeTakeFirstOrThrow())
      .then(({ revision }) => (revision >= LARGE_REVISION ? this.search.catchUp() : null))
      .catch((error: unknown) => this.isClosed || this.report(error));
  }

  /**
   * Puts the shipped designs in place, and counts the games that have finished. A store that cannot
   * be written to can still be read, so a failure here is only logged.
   */
  async refresh(): Promise<void> {
    if (performance.now() >= this.catalogueDueAt) {
      this.catalogueDueAt = Infinity;
      this.catalogue = followCatalogue(this.store).then(
        () => {
          this.catalogueDueAt = performance.now() + CATALOGUE_CHECK_MS;
        },
        (error: unknown) => {
          this.catalogueDueAt = performance.now() + CATALOGUE_RETRY_MS;
          this.report(error);
        },
      );
    }
    await this.catalogue;
    this.counting ??= countResults(this.store)
      .catch(this.report)
      .finally(() => {
        this.counting = null;
      });
    await this.counting;
    this.refreshedAt = performance.now();
  }

  async read<T>(work: (db: Db) => Promise<T>): Promise<T> {
    await this.refresh();
    return this.store.read(work);
  }

  /** The key may have been revoked while the request waited, so it is looked for again under the lock. */
  writeAs<T>({ id, device }: Player, work: (write: Write) => Promise<T>): Promise<T> {
    return this.store.write(async (write) => {
      const keys = write.db.selectFrom("player_keys").select("hash").where("player", "=", id);
      if (!(await keys.where("device", "=", device).executeTakeFirst())) throw unknownKey();
      return work(write);
    });
  }

  async list(query: Omit<Query, "offset">, page: number): Promise<DesignList> {
    // A list may be a moment behind in its results, which spares most searches a trip to the store.
    if (performance.now() - this.refreshedAt > LIST_LAG_MS) await this.refresh();
    const { ids, total, boards } = await this.search.find({
      ...query,
      offset: (page - 1) * query.limit,
    });
    const found = await this.store.read((db) => summariesOf(db, { ids }));
    const listed = new Map(found.filter(({ listed }) => listed).map((each) => [each.id, each]));
    const designs = ids.flatMap((id) => listed.get(id) ?? []);
    return { designs, total, page, pages: Math.ceil(total / query.limit), boards };
  }

  /** Checks a design's file on a worker. Throws its problems. */
  async examine(body: string, client: Client): Promise<DesignFacts> {
    await client.check("engine");
    const result = await this.referee.run(loadOf(true, 0), client, "examine", body);
    if (!("problems" in result)) return result;
    const problems = result.problems.slice(0, LIMITS.problemsShown);
    const message = problems.map((problem) => problem.message).join(" ");
    throw new RoomError("DESIGN_INVALID", message, { reason: problems[0].code, problems });
  }

  private open(ref: DesignRef): Promise<Omit<DesignGame, "setup"> & { body: string }> {
    return this.read(async (db) => {
      const { id, listed, version: latest } = await summaryOf(db, ref.id);
      const version = ref.version ?? latest;
      return { id, version, listed, body: await bodyOf(db, id, version) };
    });
  }

  /** The game of a published design, for a room. */
  async gameOf(ref: DesignRef, client: Client): Promise<DesignGame> {
    const { body, ...design } = await this.open(ref);
    const setup = await this.referee.run(loadOf(true, 0), client, "setupOfDesign", body);
    if (!("problems" in setup)) return { ...design, setup };
    throw new RoomError("RULE_INVALID", setup.problems[0].message, setup);
  }

  /** A PNG of a design's board. */
  async draw(ref: DesignRef, client: Client): Promise<Uint8Array> {
    const { body } = await this.open(ref);
    await client.check("engine");
    return this.referee.run(loadOf(true, 0), client, "drawDesign", body);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.search.close();
    await Promise.all([this.warming, this.catalogue, this.counting]);
  }
}
