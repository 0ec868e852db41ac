// A Second Life HUD: touch it to attack, and it says the service's line in chat.
// Fill in the five strings. The key is the wearer's own, so the HUD can act only for their combatant.
string SERVICE = "https://fights.example.org";
string KEY = "your key";
string FIGHT = "the fight's id";
string ME = "ash";
string TARGET = "bo";

integer MAX_ATTEMPTS = 4;

string action;
string idempotencyKey;
integer attempts;
key request;

send() {
    attempts += 1;
    request = llHTTPRequest(SERVICE + "/v1/encounters/" + FIGHT + "/actions", [
        HTTP_METHOD, "POST",
        HTTP_MIMETYPE, "application/json",
        HTTP_ACCEPT, "text/plain",
        HTTP_CUSTOM_HEADER, "Authorization", "Bearer " + KEY,
        HTTP_CUSTOM_HEADER, "Idempotency-Key", idempotencyKey
    ], action);
    if (request == NULL_KEY) llOwnerSay("Too many requests from this HUD. Wait a moment.");
}

default {
    touch_start(integer touches) {
        if (request != NULL_KEY) return;
        action = llList2Json(JSON_OBJECT, ["type", "attack", "actor", ME, "target", TARGET]);
        // One for each touch, and kept for its retries, so that a lost answer is not a second roll.
        idempotencyKey = (string)llGenerateKey();
        attempts = 0;
        send();
    }

    http_response(key id, integer status, list metadata, string body) {
        if (id != request) return;
        // 499 is Second Life's own timeout.
        if ((status == 429 || status >= 499) && attempts < MAX_ATTEMPTS) {
            llSetTimerEvent(2.0 * attempts);
            return;
        }
        request = NULL_KEY;
        if (status == 201) llSay(0, body);
        else llOwnerSay(body);
    }

    timer() {
        llSetTimerEvent(0.0);
        send();
    }
}
