import type { Credentials, Device } from "../../protocol/gallery.js";
import { RoomError } from "../../protocol/room-error.js";
import { LIMITS } from "../limits/limits.js";
import { keyOf, newId, newToken } from "../room/secrets.js";
import type { Db } from "../store/gallery-store.js";
import { seal, unseal } from "./vault.js";

/** Whoever has shown a key. */
export interface Player {
  readonly id: string;
  readonly name: string;
  readonly device: string;
  readonly isBlocked: boolean;
  /** What seals their synced items. */
  readonly secret: string;
}

export function unknownKey(): RoomError {
  return new RoomError("KEY_INVALID", "This key is not known here. It may have been revoked.");
}

export async function playerWith(db: Db, key: string): Promise<Player> {
  const row = await db
    .selectFrom("player_keys")
    .innerJoin("players", "players.id", "player")
    .select(["id", "name", "device", "blocked", "vault"])
    .where("hash", "=", keyOf(key))
    .where("expires", "is", null)
    .executeTakeFirst();
  if (!row) throw unknownKey();
  const { id, name, device, blocked, vault } = row;
  return { id, name, device, isBlocked: blocked === 1, secret: unseal(key, vault) };
}

/** Gives the key, of which only a hash is kept. */
async function issue(
  db: Db,
  { id, device, secret }: Pick<Player, "id" | "device" | "secret">,
  label: string,
  expires: number | null = null,
): Promise<string> {
  const key = newToken();
  const row = { hash: keyOf(key), player: id, device, label, vault: seal(key, secret), expires };
  await db
    .insertInto("player_keys")
    .values({ ...row, created: Date.now() })
    .execute();
  return key;
}

export async function addPlayer(db: Db, name: string, label: string): Promise<Credentials> {
  const id = newId();
  await db.insertInto("players").values({ id, name, created: Date.now() }).execute();
  return { id, name, key: await issue(db, { id, device: newId(), secret: newToken() }, label) };
}

export async function devicesOf(db: Db, player: Pick<Player, "id" | "device">): Promise<Device[]> {
  const rows = await db
    .selectFrom("player_keys")
    .select(["device", "label", "created"])
    .where("player", "=", player.id)
    .where("expires", "is", null)
    .orderBy("created")
    .execute();
  return rows.map(({ device, label, created }) => ({
    id: device,
    label,
    added: new Date(created).toISOString(),
    current: device === player.device,
  }));
}

/** A code that one other device can exchange for a key of its own. It replaces the player's last. */
export async function invite(db: Db, player: Player): Promise<{ code: string; expires: string }> {
  if ((await devicesOf(db, player)).length >= LIMITS.devices) {
    const message = `A player may have at most ${LIMITS.devices} devices. Remove one first.`;
    throw new RoomError("QUOTA_EXCEEDED", message, { reason: "quota.devices" });
  }
  await db
    .deleteFrom("player_keys")
    .where("player", "=", player.id)
    .where("expires", "is not", null)
    .execute();
  const expires = Date.now() + LIMITS.invitationMs;
  return { code: await issue(db, player, "", expires), expires: new Date(expires).toISOString() };
}

export async function invitationWith(
  db: Db,
  code: string,
): Promise<Pick<Player, "id" | "name" | "secret">> {
  const row = await db
    .selectFrom("player_keys")
    .innerJoin("players", "players.id", "player")
    .select(["id", "name", "vault"])
    .where("hash", "=", keyOf(code))
    .where("expires", ">", Date.now())
    .executeTakeFirst();
  if (row) return { id: row.id, name: row.name, secret: unseal(code, row.vault) };
  const message = "This link has been used, or is too old. Make a new one on your other device.";
  throw new RoomError("NOT_FOUND", message);
}

export async function addDevice(db: Db, code: string, label: string): Promise<Credentials> {
  const { id, name, secret } = await invitationWith(db, code);
  await db.deleteFrom("player_keys").where("hash", "=", keyOf(code)).execute();
  return { id, name, key: await issue(db, { id, device: newId(), secret }, label) };
}

/** The device's invitation goes with it. */
export async function revoke(db: Db, player: Player, device: string): Promise<void> {
  const devices = await devicesOf(db, player);
  if (!devices.some(({ id }) => id === device))
    throw new RoomError("NOT_FOUND", "You have no such device.");
  if (devices.length === 1) {
    const message = "This is your only key. Add another device first, or delete the player.";
    throw new RoomError("ILLEGAL_ACTION", message, { reason: "key.last" });
  }
  await db
    .deleteFrom("player_keys")
    .where("player", "=", player.id)
    .where("device", "=", device)
    .execute();
}
