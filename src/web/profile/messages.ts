import { translator } from "../../messages/index.js";

export const t = translator({
  title: "Your profile",
  "new.intro":
    "With a name you can publish to the gallery, keep favourites, and have your rooms and designs follow you to other devices. Playing needs none of this.",
  "new.submit": "Make my player",
  "new.other":
    "Do you have a player on another device? Open your profile there, and press “Add a device”.",
  page: "Your page: designs and games",
  "name.label": "Name",
  "name.submit": "Change the name",
  "games.label": "Show my finished online games on my page, for anyone to replay",
  blocked: "This server’s host has blocked you. You can still play, download and delete.",
  "revoked.text":
    "Your rooms and designs in this browser are untouched. Forget the key to make a new player, or to add this device again.",
  "revoked.forget": "Forget this key",

  "devices.title": "Devices",
  "sync.label": "Keep my rooms, rules, variants and layouts in step with my other devices",
  "sync.done": "In step as of {time}.",
  "sync.busy": "Syncing…",
  "device.unnamed": "A program",
  "device.current": "This device",
  "device.added": "Added {date}",
  "device.remove": "Remove",
  "device.remove.label": "Remove {name}",
  "device.remove.title": "Remove {name}?",
  "device.remove.text":
    "Its key stops working at once. It keeps the designs that it has, and its seats in games that have begun.",
  "device.remove.submit": "Remove it",
  "device.add": "Add a device",
  "invite.text":
    "Scan the code with your other device, or open the link there. It works once, for ten minutes. Whoever opens it becomes you, so send it to nobody else.",
  "invite.code": "The link as a QR code",
  "invite.label": "Link for your other device",
  "invite.copy": "Copy",
  "invite.local":
    "This address works only on this computer. For another device, start the server with --host 0.0.0.0 and open the address that it prints for your network.",
  "invite.done": "The device has been added.",

  "join.title": "Add this device",
  "join.text": "This device will play and publish as {name}.",
  "join.warning":
    "Go on only if that is you: that player’s other devices will get what is synced from here.",
  "join.replaces":
    "This browser is {name} now, and will forget that key. Unless another device or a backup has it, nobody can change that player’s designs again.",
  "join.submit": "Add this device",

  "data.title": "Your data",
  "data.used": "Your published designs and synced work take {used} of {most} MB on this server.",
  "data.key":
    "Your key is only in this browser and in its backups. If you clear the site’s data without a backup or a second device, it is lost.",
  "data.download": "Download everything",
  "data.delete": "Delete everything",
  "data.delete.title": "Delete {name} from this server?",
  "data.delete.text":
    "Your keys, published designs, favourites, page and synced work leave the server for good. What is in this browser stays, and so do the rooms, which belong to both of their players.",
  "data.delete.submit": "Delete it all",
});
