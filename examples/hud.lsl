// A Second Life HUD for any game. Touch it for a menu of your legal moves; it says what came of one in chat.
// Fill in the two strings. The key is the wearer's own, so never give away a copy that has one in it.
string SERVICE = "https://fights.example.org";
string KEY = "your key";

integer MOST_ATTEMPTS = 4;
// The simulator gives up after 60 seconds, and should say so. This is for when it does not.
float ANSWER_SECONDS = 70.0;
float DIALOG_SECONDS = 120.0;

string home = "/v1/hud";

// The request in hand. A move keeps its idempotency key until the service answers, so it is never rolled twice.
string path = "";
string move = "";
string idempotencyKey = "";
key request = NULL_KEY;
integer attempts = 0;
integer busy = FALSE;

// The dialog on screen: each label, and the service's line for it.
list labels = [];
list rows = [];
integer listener = 0;

send() {
    list options = [
        HTTP_ACCEPT, "text/plain",
        HTTP_BODY_MAXLENGTH, 16384,
        HTTP_CUSTOM_HEADER, "Authorization", "Bearer " + KEY
    ];
    if (move != "") {
        options += [
            HTTP_METHOD, "POST",
            HTTP_MIMETYPE, "application/json;charset=utf-8",
            HTTP_CUSTOM_HEADER, "Idempotency-Key", idempotencyKey
        ];
    }
    attempts += 1;
    request = llHTTPRequest(SERVICE + path, options, move);
    llSetTimerEvent(ANSWER_SECONDS);
    if (request == NULL_KEY) giveUp("This HUD has sent too much. Leave it alone for a minute.");
}

closeDialog() {
    llListenRemove(listener);
    labels = [];
    rows = [];
}

begin() {
    closeDialog();
    busy = TRUE;
    attempts = 0;
    send();
}

rest() {
    request = NULL_KEY;
    busy = FALSE;
    llSetTimerEvent(0.0);
}

giveUp(string why) {
    rest();
    if (move != "") why += " Your move may have been made. Touch to find out: it will not be rolled twice.";
    llOwnerSay(why);
}

tryAgain() {
    request = NULL_KEY;
    if (attempts < MOST_ATTEMPTS) llSetTimerEvent(2.0 * attempts);
    else giveUp("The service does not answer.");
}

// The first line is "prompt|home", and each of the others "label|path" or "label|path|move".
showDialog(string menu) {
    list lines = llParseString2List(menu, ["\n"], []);
    list heading = llParseString2List(llList2String(lines, 0), ["|"], []);
    string prompt = llList2String(heading, 0);
    home = llList2String(heading, 1);
    rows = llDeleteSubList(lines, 0, 0);
    integer count = llGetListLength(rows);
    if (count == 0) {
        llOwnerSay(prompt);
        return;
    }

    integer index;
    for (index = 0; index < count; index += 1) {
        labels += llList2List(llParseString2List(llList2String(rows, index), ["|"], []), 0, 0);
    }
    // A dialog fills its rows of three from the bottom up.
    list buttons = [];
    for (index = count; index > 3; index -= 3) buttons += llList2List(labels, index - 3, index - 1);
    buttons += llList2List(labels, 0, index - 1);

    integer channel = -1000000 - (integer)llFrand(1000000.0);
    listener = llListen(channel, "", llGetOwner(), "");
    llSetTimerEvent(DIALOG_SECONDS);
    llDialog(llGetOwner(), prompt, buttons, channel);
}

default {
    on_rez(integer parameter) {
        llResetScript();
    }

    changed(integer change) {
        if (change & CHANGED_OWNER) llResetScript();
    }

    touch_start(integer touches) {
        if (llDetectedKey(0) != llGetOwner()) return;
        if (busy) {
            llOwnerSay("Waiting for the service.");
            return;
        }
        if (move == "") path = home;
        begin();
    }

    listen(integer channel, string name, key speaker, string label) {
        integer index = llListFindList(labels, [label]);
        if (index == -1) return;
        list button = llParseString2List(llList2String(rows, index), ["|"], []);
        path = llList2String(button, 1);
        move = llList2String(button, 2);
        idempotencyKey = (string)llGenerateKey();
        begin();
    }

    http_response(key id, integer status, list metadata, string body) {
        if (id != request) return;
        // 499 is the simulator's own time-out, and 415 is how it reports a proxy's error page.
        if (status == 408 || status == 415 || status == 429 || status >= 499) {
            tryAgain();
            return;
        }
        rest();
        move = "";
        if (status == 201) llSay(0, body);
        else if (status == 200) showDialog(body);
        else {
            home = "/v1/hud";
            llOwnerSay("Refused (" + (string)status + "). " + body);
        }
    }

    timer() {
        if (!busy) {
            rest();
            closeDialog();
        }
        else if (request == NULL_KEY) send();
        else tryAgain();
    }
}
