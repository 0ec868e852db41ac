// Generated from docs/openapi.json by `npm run openapi`. Do not edit.

export interface paths {
    "/health/live": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Whether the process answers at all
         * @description Access: anyone; a key may show more.
         */
        get: operations["HealthController_live"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/health/ready": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * 200 once the store answers and the projections have caught up, else 503
         * @description Access: anyone; a key may show more.
         */
        get: operations["HealthController_ready"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/metrics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * This node's metrics, for Prometheus
         * @description Access: any member.
         */
        get: operations["MetricsController_text"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/projections": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * This node's read models: their lag, any stopped streams, and a rebuild's progress
         * @description Access: admins.
         */
        get: operations["ProjectionsController_status"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/projections/rebuild": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Rebuild this node's read models from the log while the old ones go on serving
         * @description Access: admins.
         */
        post: operations["ProjectionsController_rebuild"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/backups": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * This node's scheduled backups, and the age of the last
         * @description Access: admins.
         */
        get: operations["BackupsController_status"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Whose key this is
         * @description Access: any member.
         */
        get: operations["MembersController_me"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get another key. To replace one, get a new one and then revoke the old
         * @description Access: any member.
         */
        post: operations["MembersController_issueKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/keys/{key}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Revoke one of your keys, by its id
         * @description Access: any member.
         */
        delete: operations["MembersController_revokeOwnKey"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/accounts/{network}/{account}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Unlink one of your chat accounts
         * @description Access: any member.
         */
        delete: operations["MembersController_unlink"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/invitations/accept": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Trade an invitation, once, for a key
         * @description Access: anyone; a key may show more.
         */
        post: operations["MembersController_accept"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/members": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the members. Only an admin sees the members' keys
         * @description Access: recorders, staff and admins.
         */
        get: operations["MembersController_list"];
        put?: never;
        /**
         * Add a member and get their one-time invitation link. Staff may add only players
         * @description Access: staff and admins.
         */
        post: operations["MembersController_add"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/members/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove a member. Their keys stop working; what they did stays on the record
         * @description Access: admins.
         */
        delete: operations["MembersController_remove"];
        options?: never;
        head?: never;
        /**
         * Change a member's name or role
         * @description Access: admins.
         */
        patch: operations["MembersController_update"];
        trace?: never;
    };
    "/v1/members/{id}/invitations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Replace a lost key. Staff may for a player with whom they have no unsettled fight
         * @description Access: staff and admins.
         */
        post: operations["MembersController_inviteAgain"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/members/{id}/keys/{key}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Revoke one of a member's keys
         * @description Access: admins.
         */
        delete: operations["MembersController_revokeKey"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/data": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download everything that is held about you
         * @description Access: any member.
         */
        get: operations["ErasureController_download"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/members/{id}/erasure": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What erasing a member would hide
         * @description Access: admins.
         */
        get: operations["ErasureController_preview"];
        put?: never;
        /**
         * Erase a member: end their keys, mask their name and hide their words. It cannot be undone
         * @description Access: admins.
         */
        post: operations["ErasureController_erase"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/invitations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Invite a list. The answer is a CSV of links, or JSON for `Accept: application/json`
         * @description Access: staff and admins.
         */
        post: operations["JoiningController_inviteList"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/invitation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What a link's token is good for. This does not use it up
         * @description Access: anyone; a key may show more.
         */
        get: operations["JoiningController_describe"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/joining": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The joining link, and who waits for approval
         * @description Access: staff and admins.
         */
        get: operations["JoiningController_view"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/joining/link": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make the joining link. An earlier one stops working
         * @description Access: staff and admins.
         */
        post: operations["JoiningController_open"];
        /**
         * Close the joining link
         * @description Access: staff and admins.
         */
        delete: operations["JoiningController_close"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/joining/requests": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask to join. The answer's token becomes an invitation once staff approve
         * @description Access: anyone; a key may show more.
         */
        post: operations["JoiningController_ask"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/joining/requests/{id}/approve": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Let someone in, as a player
         * @description Access: staff and admins.
         */
        post: operations["JoiningController_approve"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/joining/requests/{id}/decline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Turn a request to join down
         * @description Access: staff and admins.
         */
        post: operations["JoiningController_decline"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sign-in": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Where to send a browser to sign in with Discord, if that is set up
         * @description Access: anyone; a key may show more.
         */
        get: operations["DiscordSignInController_ways"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sign-in/discord": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Trade Discord's code for a key. A newcomer from the server becomes a member
         * @description Access: anyone; a key may show more.
         */
        post: operations["DiscordSignInController_signIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/accounts/discord": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Link your Discord account, by Discord's code
         * @description Access: any member.
         */
        post: operations["DiscordSignInController_link"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/settings/discord-roles": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Which Discord roles give which roles here
         * @description Access: admins.
         */
        get: operations["DiscordSignInController_roles"];
        /**
         * Replace that mapping. It counts from each member's next sign-in with Discord
         * @description Access: admins.
         */
        put: operations["DiscordSignInController_mapRoles"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/settings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The community's name, dispute window and default house rules
         * @description Access: anyone; a key may show more.
         */
        get: operations["CommunityController_settings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Change the name, the dispute window, who reads the boards, or whether unreviewed fights are held
         * @description Access: admins.
         */
        patch: operations["CommunityController_update"];
        trace?: never;
    };
    "/v1/settings/house-rules/{ruleset}/in-force": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The house rules that a fight of some date is judged by, and when they were set
         * @description Access: anyone; a key may show more.
         */
        get: operations["CommunityController_inForce"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/settings/house-rules/{ruleset}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Replace a ruleset's default house rules, for fights that are played from now on
         * @description Access: admins.
         */
        put: operations["CommunityController_setHouseRules"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Change some of a ruleset's default house rules, and leave the rest
         * @description Access: admins.
         */
        patch: operations["CommunityController_changeHouseRules"];
        trace?: never;
    };
    "/v1/encounters": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List and search the fights that you may read, newest first
         * @description Access: anyone; a key may show more.
         */
        get: operations["SearchController_search"];
        put?: never;
        /**
         * Open a fight, or record a whole one
         * @description As text/plain, the answer is its id.
         *
         *     Access: recorders, staff and admins.
         */
        post: operations["PlayController_open"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/encounters/{id}/actions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take one action
         * @description As text/plain, the answer is its chat line alone.
         *
         *     Access: any member.
         */
        post: operations["PlayController_act"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/encounters/{id}/seeds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mix a seed of your side's own into the dice, before the first roll
         * @description Access: any member.
         */
        post: operations["PlayController_addSeed"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/encounters/{id}/confirmation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Confirm a fight that one of its own players entered: for an opponent, or impartial staff
         * @description Access: any member.
         */
        post: operations["PlayController_confirm"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/encounters/{id}/moves": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Who may do what now, with examples that are ready to send
         * @description Access: anyone; a key may show more.
         */
        get: operations["PlayController_moves"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/encounters/{id}/odds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * The exact odds of an action
         * @description It rolls nothing and stores nothing.
         *
         *     Access: anyone; a key may show more.
         */
        post: operations["PlayController_odds"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/hud": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Your legal moves, as one dialog for a Second Life script
         * @description Access: any member.
         */
        get: operations["HudController_menu"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/encounters/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A fight as it stands, rulings applied
         * @description Access: anyone; a key may show more.
         */
        get: operations["ReplayController_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Make a fight public or private
         * @description Access: recorders, staff and admins.
         */
        patch: operations["SharingController_setPublic"];
        trace?: never;
    };
    "/v1/encounters/{id}/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A page of a fight's events
         * @description Access: anyone; a key may show more.
         */
        get: operations["ReplayController_events"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/encounters/{id}/replay": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Any moment of a fight, and the steps up to it with their dice and arithmetic
         * @description Access: anyone; a key may show more.
         */
        get: operations["ReplayController_replay"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/encounters/{id}/recap": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * How each loser went down
         * @description Access: anyone; a key may show more.
         */
        get: operations["ReplayController_recap"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/encounters/{id}/comparison": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * How the fight ends as played, by the rules and as ruled, and where those part
         * @description Access: anyone; a key may show more.
         */
        get: operations["ReplayController_comparison"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/encounters/{id}/audit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Every breach of the rules, and whether it decided the fight
         * @description Access: anyone; a key may show more.
         */
        get: operations["ReplayController_audit"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/encounters/{id}/file": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The fight as played, as a fight file
         * @description Access: anyone; a key may show more.
         */
        get: operations["ReplayController_file"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/encounters/{id}/log": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The lines of the chat log that the fight was read from
         * @description Access: anyone; a key may show more.
         */
        get: operations["ReplayController_log"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/encounters/{id}/live": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Follow a fight as server-sent events
         * @description One event for each whole command. An event's id is its revision: resume with `Last-Event-ID`.
         *
         *     Access: anyone; a key may show more.
         */
        get: operations["FollowController_live"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/encounters/{id}/tracker": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Combatant state, turn order and wound tallies
         * @description It comes from a read model, so it costs the same however long the fight is.
         *
         *     Access: anyone; a key may show more.
         */
        get: operations["FollowController_tracker"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/encounters/{id}/share": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get the fight's share link, making one if it has none
         * @description Access: any member.
         */
        post: operations["SharingController_share"];
        /**
         * Revoke the share link
         * @description Access: any member.
         */
        delete: operations["SharingController_unshare"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tags": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The tags that are on any fight, the most recently used first
         * @description Access: recorders, staff and admins.
         */
        get: operations["TagsController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/encounters/{id}/tags": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Tag a fight: for its GM, or staff who are not in it
         * @description Access: recorders, staff and admins.
         */
        post: operations["TagsController_add"];
        /**
         * Take a tag off a fight
         * @description Access: recorders, staff and admins.
         */
        delete: operations["TagsController_remove"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/encounters/{id}/rulings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A fight's rulings, oldest first
         * @description Access: anyone; a key may show more.
         */
        get: operations["RulingsController_list"];
        put?: never;
        /**
         * Rule on a fight
         * @description Later actions are judged again with the dice that they had. A GM who is not on staff may only retract.
         *
         *     Access: recorders, staff and admins.
         */
        post: operations["RulingsController_make"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/encounters/{id}/undo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take back the last action that stands
         * @description For the fight's GM until it is disputed, and for staff. Each request goes one action further back.
         *
         *     Access: recorders, staff and admins.
         */
        post: operations["RulingsController_undo"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/encounters/{id}/rulings/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * See what a ruling would do, action by action
         * @description It stores nothing.
         *
         *     Access: staff and admins.
         */
        post: operations["RulingsController_preview"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/encounters/{id}/rulings/{ruling}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * One ruling, and what it did
         * @description Access: anyone; a key may show more.
         */
        get: operations["RulingsController_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/encounters/{id}/hidden-posts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Hide an action's post, and the words typed into its other fields, from every read, search and bundle
         * @description The store, and every backup of it, still holds the text.
         *
         *     Access: staff and admins.
         */
        post: operations["HidingController_hide"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/encounters/{id}/hidden-lines": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Hide one line of the chat log that the fight was read from
         * @description Access: staff and admins.
         */
        post: operations["HidingController_hideLine"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/encounters/{id}/hidden-title": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Hide a fight's title
         * @description Access: staff and admins.
         */
        post: operations["HidingController_hideTitle"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/encounters/{id}/hidden-seeds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Hide the words that a side added to the dice
         * @description The dice can still be checked.
         *
         *     Access: staff and admins.
         */
        post: operations["HidingController_hideSeed"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/encounters/{id}/hidden-reasons": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Hide the reason that was given for a ruling
         * @description Access: staff and admins.
         */
        post: operations["HidingController_hideReason"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/encounters/{id}/bundle": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The evidence bundle, for `encounter-log verify`
         * @description Access: anyone; a key may show more.
         */
        get: operations["EvidenceController_bundle"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/encounters/{id}/verification": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The server's own check of the bundle. To trust nobody, verify the bundle yourself
         * @description Access: anyone; a key may show more.
         */
        get: operations["EvidenceController_verification"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/encounters/{id}/rulings/{ruling}/report": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A ruling as a report to post, in Markdown or BBCode
         * @description Access: anyone; a key may show more.
         */
        get: operations["EvidenceController_report"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/encounters/{id}/rulings/{ruling}/report/parts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The same report in parts that each fit Discord's 2,000 characters
         * @description Access: anyone; a key may show more.
         */
        get: operations["EvidenceController_reportInParts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/evidence/keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The public keys of this community's seals
         * @description Access: anyone; a key may show more.
         */
        get: operations["EvidenceController_keys"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/evidence/sweep": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Check the chain of every stream in the store
         * @description It stores nothing.
         *
         *     Access: staff and admins.
         */
        post: operations["EvidenceController_sweep"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rulesets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The games that this service knows
         * @description Access: anyone; a key may show more.
         */
        get: operations["RulesetsController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rulesets/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A game's sheet, actions and house rules as JSON Schema, and what each of its rules says
         * @description Access: anyone; a key may show more.
         */
        get: operations["RulesetsController_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The games that this community has published
         * @description Access: any member.
         */
        get: operations["GamesController_list"];
        put?: never;
        /**
         * Publish a game file, as a new game or as the next version of the one with its id
         * @description Access: admins.
         */
        post: operations["GamesController_publish"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A published game's file, and its versions
         * @description Access: any member.
         */
        get: operations["GamesController_view"];
        put?: never;
        post?: never;
        /**
         * Remove a game that has no fights and no characters
         * @description Access: admins.
         */
        delete: operations["GamesController_remove"];
        options?: never;
        head?: never;
        /**
         * Retire a game, so that it takes no new fights or characters, or bring it back
         * @description Access: admins.
         */
        patch: operations["GamesController_retire"];
        trace?: never;
    };
    "/v1/games/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * A game file's mistakes, and what publishing it would do to sheets and tables. Stores nothing
         * @description Access: admins.
         */
        post: operations["GamesController_check"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/trial": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * One seeded fight under a game file, told line by line. Stores nothing
         * @description Access: admins.
         */
        post: operations["GamesController_trial"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/balance": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * How two sheets fare in seeded fights, also under proposed house rules. Stores nothing
         * @description Access: staff and admins.
         */
        post: operations["GamesController_report"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/duels": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Your challenges, made and received. A GM also gets those that ask for one
         * @description Access: any member.
         */
        get: operations["DuelsController_list"];
        put?: never;
        /**
         * Challenge other players' characters with one of your own
         * @description Access: any member.
         */
        post: operations["DuelsController_challenge"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/gms": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The members who can be asked to run a duel
         * @description Access: any member.
         */
        get: operations["DuelsController_gms"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/duels/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A duel, whom it waits for, and what you may do about it
         * @description Access: any member.
         */
        get: operations["DuelsController_view"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/duels/{id}/acceptance": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Accept a challenge. The last to agree opens the fight
         * @description Access: any member.
         */
        post: operations["DuelsController_accept"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/duels/{id}/gm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Agree to be a duel's GM
         * @description Access: recorders, staff and admins.
         */
        post: operations["DuelsController_run"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/duels/{id}/refusal": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Decline a challenge, as an opponent or as the GM who was asked
         * @description Access: any member.
         */
        post: operations["DuelsController_decline"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/duels/{id}/withdrawal": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Withdraw your challenge
         * @description Access: any member.
         */
        post: operations["DuelsController_withdraw"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/blocks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The members whom you have blocked
         * @description Access: any member.
         */
        get: operations["DuelsController_blocked"];
        put?: never;
        /**
         * Block a member: neither of you can challenge the other, and open challenges end
         * @description Access: any member.
         */
        post: operations["DuelsController_block"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/blocks/{member}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Unblock a member
         * @description Access: any member.
         */
        delete: operations["DuelsController_unblock"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/inbox": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What has happened that concerns you, and what waits for you, newest first
         * @description Access: any member.
         */
        get: operations["InboxController_page"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/inbox/read": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mark items as read. With neither field, all of them
         * @description Access: any member.
         */
        post: operations["InboxController_markRead"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/encounters/{id}/disputes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A fight's disputes, for staff and its participants
         * @description Access: any member.
         */
        get: operations["DisputesController_ofFight"];
        put?: never;
        /**
         * Contest a fight or one action: a participant once and within the window, staff at any time
         * @description Access: any member.
         */
        post: operations["DisputesController_open"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/disputes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The queue, longest-waiting first, with audit summaries. A player gets their own fights'
         * @description Access: any member.
         */
        get: operations["DisputesController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/disputes/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A dispute, its thread, and what you may do about it
         * @description Access: any member.
         */
        get: operations["DisputesController_view"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/disputes/{id}/messages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add to the thread of an open dispute
         * @description Access: any member.
         */
        post: operations["DisputesController_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/disputes/{id}/assignment": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take a dispute on, give it to someone on staff, or hand it back
         * @description Access: staff and admins.
         */
        post: operations["DisputesController_assign"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/disputes/{id}/decision": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Uphold or reject, leaving the fight as it is. To change it, make a ruling with `dispute`
         * @description Access: staff and admins.
         */
        post: operations["DisputesController_decide"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/disputes/{id}/withdrawal": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Withdraw your dispute, or your appeal
         * @description Access: any member.
         */
        post: operations["DisputesController_withdraw"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/disputes/{id}/appeal": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Appeal, once, to someone else on staff
         * @description Access: any member.
         */
        post: operations["DisputesController_appeal"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/disputes/{id}/thread/{number}/hide": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Hide the text of one of the thread's entries from every read. The store still holds it
         * @description Access: staff and admins.
         */
        post: operations["DisputesController_hide"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/settings/webhook": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The webhook's host, and how its last delivery went
         * @description Access: admins.
         */
        get: operations["WebhookController_view"];
        /**
         * Announce disputes and rulings to a Discord-compatible webhook
         * @description Access: admins.
         */
        put: operations["WebhookController_set"];
        post?: never;
        /**
         * Stop announcing
         * @description Access: admins.
         */
        delete: operations["WebhookController_remove"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/settings/webhook/test": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send a test message, and say whether it arrived. Nothing is stored
         * @description Access: admins.
         */
        post: operations["WebhookController_test"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/link-codes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get a code that links one chat account to you, if the bot is given it within ten minutes
         * @description Access: any member.
         */
        post: operations["ChatController_issue"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bots": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Each chat bot's state, the node that runs it, and its last error
         * @description Access: admins.
         */
        get: operations["ChatController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/imports/logs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Read a chat log
         * @description It is held in memory, not stored. Poll it while its status is "reading".
         *
         *     Access: recorders, staff and admins.
         */
        post: operations["ImportsController_read"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/imports/logs/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A log's progress or, once read, its summary and likely fights
         * @description Access: recorders, staff and admins.
         */
        get: operations["ImportsController_log"];
        put?: never;
        post?: never;
        /**
         * Drop a log from memory now
         * @description Access: recorders, staff and admins.
         */
        delete: operations["ImportsController_forgetLog"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/imports/logs/{id}/lines": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A page of a log's messages, rolls and unread lines
         * @description Access: recorders, staff and admins.
         */
        get: operations["ImportsController_lines"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/imports/drafts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Propose the actions of a fight from its logs; stores nothing
         * @description Access: recorders, staff and admins.
         */
        post: operations["ImportsController_draft"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/imports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Record the draft that the same body gives, with its chosen lines
         * @description Access: recorders, staff and admins.
         */
        post: operations["ImportsController_record"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/imports/templates": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The community's own roll wordings
         * @description Access: recorders, staff and admins.
         */
        get: operations["ImportsController_templates"];
        /**
         * Replace the community's own roll wordings
         * @description Access: staff and admins.
         */
        put: operations["ImportsController_setTemplates"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/imports/templates/try": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Try a roll wording on a sample; stores nothing
         * @description Access: recorders, staff and admins.
         */
        post: operations["ImportsController_tryTemplate"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/imports/speakers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The speakers whose matches are remembered from earlier imports
         * @description Access: recorders, staff and admins.
         */
        get: operations["ImportsController_speakers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/imports/speakers/{speaker}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Forget a speaker's match
         * @description Access: staff and admins.
         */
        delete: operations["ImportsController_forgetSpeaker"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/submissions/logs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Read your own chat log, of up to 2 MB
         * @description It is held in memory, not stored.
         *
         *     Access: any member.
         */
        post: operations["SubmissionsController_read"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/submissions/logs/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Your log's progress or, once read, its summary and likely fights
         * @description Access: any member.
         */
        get: operations["SubmissionsController_log"];
        put?: never;
        post?: never;
        /**
         * Drop your log from memory now
         * @description Access: any member.
         */
        delete: operations["SubmissionsController_forget"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/submissions/logs/{id}/lines": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A page of your log's messages, rolls and unread lines
         * @description Access: any member.
         */
        get: operations["SubmissionsController_lines"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/submissions/drafts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Propose the actions of your own fight from its log; stores nothing
         * @description Access: any member.
         */
        post: operations["SubmissionsController_draft"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/submissions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Submit the log of your own fight, which counts once an opponent or staff confirm it
         * @description Access: any member.
         */
        post: operations["SubmissionsController_submit"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/encounters/{id}/copies": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Other players' copies of the fight's log, and where each differs from it
         * @description Access: anyone; a key may show more.
         */
        get: operations["CopiesController_list"];
        put?: never;
        /**
         * Add your own copy of the fight's log, as evidence
         * @description Access: any member.
         */
        post: operations["CopiesController_add"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/encounters/{id}/copies/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * See what would be kept of your copy, and where it differs; stores nothing
         * @description Access: any member.
         */
        post: operations["CopiesController_preview"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/characters": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List characters by name
         * @description Access: any member.
         */
        get: operations["CharactersController_list"];
        put?: never;
        /**
         * Register a character. A player's first sheet waits for staff approval
         * @description Access: any member.
         */
        post: operations["CharactersController_register"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/characters/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Register and update characters from CSV. If any row has an error, nothing is stored
         * @description Access: staff and admins.
         */
        post: operations["CharactersController_import"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/characters/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A character now or at a past date: sheets, condition, record and flags
         * @description Access: any member.
         */
        get: operations["CharactersController_state"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Rename a character. Staff may also change its owner and faction
         * @description Access: any member.
         */
        patch: operations["CharactersController_update"];
        trace?: never;
    };
    "/v1/characters/{id}/timeline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Its fights and healings, with its condition after each
         * @description Access: any member.
         */
        get: operations["CharactersController_timeline"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/characters/{id}/healings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Record healing between fights. A player may only use an item of their own character
         * @description Access: any member.
         */
        post: operations["CharactersController_heal"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/characters/{id}/sheets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Put forward a new sheet. An owner's waits for staff approval
         * @description Access: any member.
         */
        post: operations["SheetsController_propose"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/characters/{id}/sheets/{version}/approve": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Approve a waiting sheet. Fights that have opened keep the one that they pinned
         * @description Access: staff and admins.
         */
        post: operations["SheetsController_approve"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/characters/{id}/sheets/{version}/reject": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Reject a waiting sheet
         * @description Access: staff and admins.
         */
        post: operations["SheetsController_reject"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/characters/{id}/sheets/{version}/withdraw": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take back a waiting sheet
         * @description Access: any member.
         */
        post: operations["SheetsController_withdraw"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{ruleset}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A game's tables with their entries, now or at a past date
         * @description Access: any member.
         */
        get: operations["TablesController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{ruleset}/{table}/csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * One table as CSV, with a column for every field. It can be imported again
         * @description Access: any member.
         */
        get: operations["TablesController_csv"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{ruleset}/{table}/history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Who changed what in a table, newest first
         * @description Access: any member.
         */
        get: operations["TablesController_history"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{ruleset}/{table}/sheets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The approved sheets that name its entries, and those that spell one out otherwise
         * @description Access: staff and admins.
         */
        get: operations["TablesController_sheets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{ruleset}/{table}/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add and change entries from CSV. If any row has an error, nothing is stored
         * @description Access: staff and admins.
         */
        post: operations["TablesController_import"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{ruleset}/{table}/changes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add, change, rename and remove entries
         * @description Access: staff and admins.
         */
        post: operations["TablesController_edit"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/characters/{id}/head-to-head/{opponent}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * One character's record against another
         * @description Access: any member.
         */
        get: operations["SearchController_headToHead"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leaderboards/{ruleset}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A ruleset's board of characters, as JSON or CSV
         * @description Access: anyone; a key may show more.
         */
        get: operations["BoardsController_characters"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leaderboards/{ruleset}/factions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A ruleset's board of factions, as JSON or CSV
         * @description Access: anyone; a key may show more.
         */
        get: operations["BoardsController_factions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leaderboards/{ruleset}/characters/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A character's place, and every change of its rating with the reason
         * @description Access: anyone; a key may show more.
         */
        get: operations["BoardsController_character"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leaderboards/{ruleset}/factions/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A faction's place, and every change of its rating with the reason
         * @description Access: anyone; a key may show more.
         */
        get: operations["BoardsController_faction"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leaderboards/{ruleset}/live": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Server-sent events: a page of the board, now and whenever it changes
         * @description Access: anyone; a key may show more.
         */
        get: operations["BoardsController_live"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leaderboards/{ruleset}/tags": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The tags that have a board in this game
         * @description Access: anyone; a key may show more.
         */
        get: operations["BoardsController_tags"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leaderboards/{ruleset}/farming": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Patterns that look like farming. By default, in the last 30 days
         * @description Access: staff and admins.
         */
        get: operations["BoardsController_farming"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leaderboards/{ruleset}/embed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The top of a board, as a page that any site may frame
         * @description Access: anyone; a key may show more.
         */
        get: operations["EmbedsController_page"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leaderboards/{ruleset}/board.png": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The top of a board, as an image for a forum or Discord
         * @description Access: anyone; a key may show more.
         */
        get: operations["EmbedsController_image"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leaderboards/{ruleset}/embed-codes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * HTML, BBCode and Markdown that show a board on another site
         * @description Access: anyone; a key may show more.
         */
        get: operations["EmbedsController_codes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/results": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The results that count, with their corrections and retractions, in the order they came
         * @description Access: anyone; a key may show more.
         */
        get: operations["FeedController_page"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/results/live": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The same feed as server-sent events. It resumes from `Last-Event-ID` or `after`
         * @description Access: anyone; a key may show more.
         */
        get: operations["FeedController_live"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/encounters/{id}/ratings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What a fight did to the ratings and why, or why it did nothing
         * @description Access: anyone; a key may show more.
         */
        get: operations["FightRatingsController_of"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/duplicates": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Imports that are held out because they seem to repeat an earlier record
         * @description Access: staff and admins.
         */
        get: operations["FightRatingsController_duplicates"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/unconfirmed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Finished fights that one of their own players entered, and that nobody has confirmed
         * @description Access: staff and admins.
         */
        get: operations["FightRatingsController_unconfirmed"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/encounters/{id}/not-duplicate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Let a held import count. If it is a copy, annul it instead
         * @description Access: staff and admins.
         */
        post: operations["FightRatingsController_markDistinct"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/unreviewed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Fights that a breach decided, and that nobody on staff has looked at
         * @description Access: staff and admins.
         */
        get: operations["UnreviewedController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/encounters/{id}/review": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Let a fight stand in spite of its findings. To change it, make a ruling instead
         * @description Access: staff and admins.
         */
        post: operations["UnreviewedController_review"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/seasons": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The seasons, newest first
         * @description Access: anyone; a key may show more.
         */
        get: operations["SeasonsController_list"];
        put?: never;
        /**
         * Add a season. It may lie in the past: its boards are rated from the fights in it
         * @description Access: admins.
         */
        post: operations["SeasonsController_create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/seasons/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove a season. Its fights are not touched
         * @description Access: admins.
         */
        delete: operations["SeasonsController_remove"];
        options?: never;
        head?: never;
        /**
         * Change a season's name or dates
         * @description Access: admins.
         */
        patch: operations["SeasonsController_update"];
        trace?: never;
    };
    "/v1/encounters/{id}/dice": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Each combatant's dice in one fight, and how unlikely their luck was
         * @description Access: anyone; a key may show more.
         */
        get: operations["DiceController_ofFight"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/characters/{id}/dice": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A character's dice over time
         * @description Access: any member.
         */
        get: operations["DiceController_ofCharacter"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/dice/flags": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The characters whose dice are too unlikely to put down to chance
         * @description Access: staff and admins.
         */
        get: operations["DiceController_flags"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/members/{id}/findings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A player's findings across fights, beside the community's: for staff and that player
         * @description Access: any member.
         */
        get: operations["HistoriesController_history"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        AcceptInvitationDto: {
            /**
             * @description What the key is for.
             * @example my HUD
             */
            label?: string;
            /** @description What follows `#token=` in the invitation link. */
            token: string;
        };
        /** @description What was declared. Each type of action adds fields of its own. */
        Action: {
            type: string;
            actor?: string;
            target?: string;
            targets?: string[];
            text?: string;
            rolls?: {
                [key: string]: number | number[];
            };
            claims?: {
                [key: string]: components["schemas"]["Value"];
            };
            modifiers?: components["schemas"]["Modifier"][];
            distance?: number;
            /** @description Where it was read from. */
            source?: components["schemas"]["Source"];
            assumptions?: components["schemas"]["Assumption"][];
            /** @description On `join`: who joins. */
            combatant?: components["schemas"]["Entrant"];
        } & {
            [key: string]: unknown;
        };
        ActionAnswer: {
            action: number;
            values: {
                [key: string]: components["schemas"]["Value"];
            };
            findings: components["schemas"]["Finding"][];
            remarks: components["schemas"]["Remark"][];
            /** @description One chat-ready line. */
            text: string;
            state: components["schemas"]["State"];
            dice: {
                combatant: string;
                purpose: string;
                sides: number;
                faces: number[];
                source: components["schemas"]["DiceSource"];
            }[];
            /** @description The dice of the retracted action that this one redoes. */
            redrawOf?: {
                action: number;
                dice: {
                    combatant: string;
                    purpose: string;
                    sides: number;
                    faces: number[];
                    source: components["schemas"]["DiceSource"];
                }[];
            };
            revision: number;
            hash: string;
        };
        ActionDescription: {
            type: string;
            summary: string;
            /** @description Only a GM may ever send it. Others may still have a field that is the GM's alone. */
            gmOnly: boolean;
            rolls: {
                [key: string]: number;
            };
            /** @description The rule behind each value. */
            values: {
                [key: string]: string;
            };
            schema: {
                [key: string]: unknown;
            };
        };
        AddMemberDto: {
            /** @example Wren */
            name: string;
            /**
             * @description By default, player.
             * @enum {string}
             */
            role?: "player" | "recorder" | "staff" | "admin";
        };
        AskToJoinDto: {
            /** @description What follows `#token=` in the joining link. */
            token: string;
            /** @example Wren */
            name: string;
            /** @description How staff know you. */
            note?: string;
        };
        /** @description A doubt with the one question to put next. */
        AskedDoubt: {
            /** @description `breach` is true of the answer under which it holds. */
            choices: {
                /** @enum {string} */
                answer: "assumed" | "otherwise";
                label: string;
                breach: boolean;
            }[];
            /** @description One assumption may bear on several actions. */
            id: string;
            question: string;
            source?: components["schemas"]["Source"];
            action: number;
            rule: string;
            value?: string;
            claimed?: components["schemas"]["Value"];
            expected?: components["schemas"]["Value"];
            message: string;
        };
        AssignmentDto: {
            /**
             * @description A member's id, `me` or `none`.
             * @example me
             */
            assignee: string;
        };
        /** @description Something that a draft took a log to mean, where it could mean something else. */
        Assumption: {
            /** @description One assumption may bear on several actions. */
            id: string;
            question: string;
            /**
             * @description What staff answered before the fight was recorded.
             * @enum {string}
             */
            answer?: "assumed" | "otherwise";
            source?: components["schemas"]["Source"];
            /** @description This action's breaches that hold only as assumed. */
            breaches?: {
                rule: string;
                value?: string;
            }[];
            /** @description What the table claimed of this action, if it is otherwise. */
            claims?: {
                [key: string]: components["schemas"]["Value"];
            };
            assumed: string;
            otherwise: string;
        };
        AuditNote: {
            action: number;
            rule: string;
            message: string;
        };
        AuditReport: {
            ruleset: string;
            rulesetVersion: number;
            engineVersion: number;
            actions: number;
            findings: components["schemas"]["AuditedFinding"][];
            /** @description Those that are still open: not answered, and on no action that a ruling has dealt with. */
            doubts: components["schemas"]["AskedDoubt"][];
            /** @description The actions with a figure that staff have said was misread. They can part the two results with no finding. */
            misread?: number[];
            warnings: components["schemas"]["AuditNote"][];
            discretion: components["schemas"]["AuditNote"][];
            unchecked: components["schemas"]["AuditNote"][];
            readings: components["schemas"]["OtherReading"][];
            /** @description As played, by action number. */
            values: {
                [key: string]: {
                    [key: string]: components["schemas"]["Value"];
                };
            };
            asPlayed: components["schemas"]["State"];
            byRules: components["schemas"]["State"];
            /** @description Only once there has been a ruling. */
            asRuled?: components["schemas"]["State"];
            /** @description Only where they say something else than the rules that the fight pinned. */
            newest?: components["schemas"]["NewestRules"];
        };
        /** @description It leaves out the findings of older rules that the newest have cleared. */
        AuditSummary: {
            findings: number;
            doubts: number;
            /** @description Those on which the result still rests. */
            decisive: number;
            /** @description Those that rulings have dealt with. */
            ruled: number;
            /** @description Those on the contested action. */
            onAction: number;
            /** @description Of those that still count, the one to read first: decisive if any is, and on the contested action if any is. */
            first: {
                action: number;
                rule: string;
                message: string;
            } | null;
            winnerAsPlayed: string | null;
            winnerByRules: string | null;
        };
        AuditedFinding: {
            action: number;
            rule: string;
            value?: string;
            claimed?: components["schemas"]["Value"];
            expected?: components["schemas"]["Value"];
            message: string;
            /** @description Putting this one right, alone, changes the winner. Null in a fight with too many findings to try them all. */
            decisive: boolean | null;
            /** @description The same of the fight as ruled, where a later ruling has made that another answer. */
            decisiveAsRuled?: boolean | null;
            /** @description It decided an earlier result, which this ruling withdrew before play went on. */
            decidedUntil?: string;
            /**
             * @description A ruling has dealt with its action, or the fight as ruled no longer has this breach.
             * @enum {boolean}
             */
            ruled?: true;
            /**
             * @description The newest rules find no such breach.
             * @enum {boolean}
             */
            cleared?: true;
        };
        /** @description An attack that waits for its target's answer. */
        Awaited: {
            action: number;
            by: string;
            from: string;
            /** @description The types of action that answer it. */
            responses: string[];
            /** @description Whether going on without an answer leaves out a die that the rules call for. */
            required: boolean;
            details: {
                [key: string]: unknown;
            };
        };
        BackupSchedule: {
            directory: string;
            everyHours: number;
            keep: number;
            withoutHidden: boolean;
        };
        BackupStatus: {
            /** @description Null if this node takes none. */
            schedule: components["schemas"]["BackupSchedule"] | (never | null);
            last: {
                file: string;
                takenAt: string;
                ageSeconds: number;
            } | null;
            kept: number;
            /** @description What went wrong with the latest attempt. */
            problem: string | null;
        };
        BalanceDto: {
            /** @example foe-journeys */
            ruleset: string;
            /** @description By default, the game's example twice. */
            sheets?: [
                Record<string, unknown>,
                Record<string, unknown>
            ];
            /** @description House rules to try, over the community's own. */
            proposed?: Record<string, unknown>;
            /** @description The types of action to choose among. By default, the game's usual attack. */
            use?: string[];
            /** @description By default, 2000. */
            fights?: number;
            /** @description The same seed gives the same report. By default, 1. */
            seed?: number;
        };
        BalanceReport: {
            ruleset: string;
            version: number;
            seed: number;
            actions: string[];
            /** @description Where only a GM can end a fight: it was taken as lost by whoever first took this many blows. */
            toBlows?: number;
            present: components["schemas"]["Outlook"];
            proposed?: components["schemas"]["Outlook"];
            /** @description What the proposal does to each side's chance. */
            shifts?: components["schemas"]["Shift"][];
        };
        BlockDto: {
            /** @description A member's id. */
            member: string;
        };
        BlockList: {
            blocked: components["schemas"]["Named"][];
        };
        Board: {
            ruleset: string;
            season: components["schemas"]["Season"] | (never | null);
            /** @description Only the fights with this tag are rated. */
            tag?: string;
            /** @enum {string} */
            of: "characters" | "factions";
            /** @description A long re-rating is under way, and this is the whole board as it stood before. */
            updating: boolean;
            total: number;
            entries: components["schemas"]["BoardEntry"][];
            /** @description The `offset` of the next page. */
            next: number | null;
        };
        BoardEffect: {
            counted: boolean;
            code: string;
            reason: string;
            changes: components["schemas"]["RatingChangeView"][];
        };
        BoardEntry: {
            /** @description Null on a board of factions. */
            character: string | null;
            faction: string | null;
            wins: number;
            losses: number;
            draws: number;
            rank: number;
            name: string;
            rating: number;
            provisional: boolean;
            /** @description Wins in a row, or losses in a row as a negative number. */
            streak: number;
            bestStreak: number;
            peak: number;
            lastFightAt: string;
        };
        BotList: {
            bots: components["schemas"]["BotView"][];
        };
        BotView: {
            name: string;
            /**
             * @description No node runs one that is `stopped`. The node of a `silent` one does not answer, and is about to be replaced.
             * @enum {string}
             */
            state: "connected" | "connecting" | "down" | "silent" | "stopped";
            node: string | null;
            since: string;
            lastError: {
                time: string;
                message: string;
            } | null;
        };
        /** @description One fight's whole stream, for anyone to check without the server. docs/evidence.md is its specification. */
        Bundle: {
            events: components["schemas"]["PortableEvent"][];
            /** @enum {string} */
            format: "encounter-log-bundle";
            version: number;
            stream: string;
            exportedAt: string;
            /** @description How many events it has, and the hash of the last. */
            length: number;
            hash: string;
            seal: components["schemas"]["Seal"];
        };
        /** @description Over every finished fight, rated or not, other than spars, annulled fights and likely duplicates. */
        CareerStatistics: {
            fights: number;
            damageTaken: number;
            timesDown: number;
            timesFled: number;
            timesYielded: number;
            wins: number;
            losses: number;
            draws: number;
        };
        /** @description What earlier fights have cost a character. As a shortfall, it stays true when their sheet changes. */
        CarryOver: {
            damage: number;
            used: {
                [key: string]: number;
            };
            wounds: {
                [key: string]: number;
            };
            statuses: string[];
        };
        ChallengeDto: {
            /** @description The id of one of your characters. */
            character: string;
            /** @description Characters' ids. They fight on one side. */
            opponents: string[];
            /**
             * @description By default, pvp.
             * @enum {string}
             */
            kind?: "pvp" | "sparring";
            /** @description The member who is asked to be its GM. */
            gm?: string;
        };
        /** @description From 0 to 1. The true chance is within `margin` of it, 19 times in 20. */
        Chance: {
            count: number;
            chance: number;
            margin: number;
        };
        /** @description One thing that staff decide. Only `amend-sheet` and an amended `join` can hold a secret. */
        Change: {
            /** @enum {string} */
            type: "declare";
            winner: string | null;
        } | {
            /** @enum {string} */
            type: "annul";
        } | {
            /** @enum {string} */
            type: "answer";
            question: string;
            /** @enum {string} */
            answer: "assumed" | "otherwise";
        } | {
            /** @enum {string} */
            type: "reverse";
            ruling: string;
        } | {
            /** @enum {string} */
            type: "resume";
            from: number;
        } | {
            /**
             * @description It leaves a void or retracted action so. Changes that were stored without this brought the action back.
             * @enum {boolean}
             */
            keepsFate?: true;
            /** @enum {string} */
            type: "correct" | "retract" | "void";
            action: number;
        } | {
            /** @description Fields that staff named, and gave the value that they had. They hold if an earlier ruling is reversed. */
            reaffirmed?: components["schemas"]["FieldPath"][];
            /**
             * @description Staff did not ask for it: it is what the other amendments come to, after its own ruling's reversals.
             * @enum {boolean}
             */
            restated?: true;
            /** @enum {string} */
            type: "amend-sheet";
            combatant: string;
            sheet: {
                [key: string]: unknown;
            };
        } | {
            /** @description Fields that staff named, and gave the value that they had. They hold if an earlier ruling is reversed. */
            reaffirmed?: components["schemas"]["FieldPath"][];
            /**
             * @description Staff did not ask for it: it is what the other amendments come to, after its own ruling's reversals.
             * @enum {boolean}
             */
            restated?: true;
            /**
             * @description It leaves a void or retracted action so. Changes that were stored without this brought the action back.
             * @enum {boolean}
             */
            keepsFate?: true;
            /** @enum {string} */
            type: "amend";
            action: number;
            /** @description The whole declaration as amended, without its prose. */
            declaration: components["schemas"]["Action"];
            values?: {
                [key: string]: components["schemas"]["Value"];
            };
        };
        ChangeHouseRulesDto: {
            /** @description What you last saw of the fields that you change. If one differs now: 412. */
            was?: Record<string, unknown>;
            /** @description The house rules to change, by name. Null goes back to the game's own. */
            options: Record<string, unknown>;
        };
        CharacterDice: {
            character: components["schemas"]["Named"];
            /** @description Oldest first. `z` is that month's luck alone. */
            months: {
                month: string;
                source: string;
                rolls: number;
                z: number;
            }[];
            server: components["schemas"]["DiceReport"];
            reported: components["schemas"]["DiceReport"];
        };
        CharacterFlag: {
            /** @enum {string} */
            kind: "two-fights" | "wrong-start";
            /** @description For `two-fights`, the other fight. */
            other?: string;
            character: string;
            encounter: string;
            startedAt: string;
            message: string;
        };
        CharacterList: {
            characters: components["schemas"]["ListedCharacter"][];
            next: string | null;
        };
        /** @description Something about one of a character's fights that is nobody's fault. */
        CharacterNote: {
            character: string;
            encounter: string;
            startedAt: string;
            message: string;
        };
        CharacterState: {
            /** @description The moment described: now, or the `at` that was asked for. */
            at: string;
            /** @description The approved sheet as a fight would take it then, with every entry that it names spelled out. */
            spelledOut: {
                [key: string]: unknown;
            } | null;
            /** @description How that sheet stands to the tables as they are now. */
            tableUses: components["schemas"]["Use"][];
            /** @description The same of a sheet that is waiting, for those who may see it. */
            waitingTableUses: components["schemas"]["Use"][];
            condition: components["schemas"]["Condition"] | (never | null);
            record: components["schemas"]["CareerStatistics"];
            /** @description Fights in progress at that moment. */
            fighting: string[];
            flags: components["schemas"]["CharacterFlag"][];
            notes: components["schemas"]["CharacterNote"][];
            /** @description Null unless they have no hit points left, and so cannot duel. */
            down: components["schemas"]["Down"] | (never | null);
            /** @description Its present player was removed or erased, and so can accept no challenge. */
            playerHasLeft: boolean;
            id: string;
            name: string;
            ruleset: string;
            owner: components["schemas"]["Named"] | (never | null);
            faction: string | null;
            /** @description A sheet is waiting for staff. */
            pending: boolean;
            revision: number;
            /** @description The caller's role over it, and the fight that makes that a player's, if one does. */
            you: {
                /** @enum {string} */
                role: "admin" | "player" | "recorder" | "staff";
                recusedBy: string | null;
            };
            registeredAt: string;
            formerNames: string[];
            /** @description The approved sheet. Null until a player's first has been approved. */
            sheet: {
                [key: string]: unknown;
            } | null;
            sheetVersion: number | null;
            /** @description Newest first. Only the owner and staff see those that are not approved. */
            sheets: components["schemas"]["SheetView"][];
        };
        /** @description What a write to a character answers. */
        CharacterView: {
            revision: number;
            /** @description The caller's role over it, and the fight that makes that a player's, if one does. */
            you: {
                /** @enum {string} */
                role: "admin" | "player" | "recorder" | "staff";
                recusedBy: string | null;
            };
            registeredAt: string;
            formerNames: string[];
            /** @description The approved sheet. Null until a player's first has been approved. */
            sheet: {
                [key: string]: unknown;
            } | null;
            sheetVersion: number | null;
            /** @description Newest first. Only the owner and staff see those that are not approved. */
            sheets: components["schemas"]["SheetView"][];
            id: string;
            name: string;
            ruleset: string;
            owner: components["schemas"]["Named"] | (never | null);
            faction: string | null;
            /** @description A sheet is waiting for staff. */
            pending: boolean;
        };
        /** @description A line of the fight, as it is shown beside the draft and stored with the encounter. */
        ChosenLine: {
            /** @description ISO 8601, with as much as the log tells: `20:05`, `2025-03-14T20:05:41`, `2025-03-14T20:05:41.204+00:00`. */
            time: string | null;
            speaker: string | null;
            /** @enum {string} */
            kind: "emote" | "say" | "status";
            /** @description An emote's text leaves out the speaker's name. */
            text: string;
            log: number;
            line: number;
        };
        CombatantState: {
            status: components["schemas"]["Presence"];
            hp: number | null;
            maxHp: number | null;
            damageTaken: number;
            wounds: {
                [key: string]: number;
            };
            tallies: {
                [key: string]: number;
            };
            resources: {
                [key: string]: number;
            };
            capacity: {
                [key: string]: number;
            };
            statuses: components["schemas"]["StatusState"][];
            at: components["schemas"]["Point"] | (never | null);
            name: string;
            side: string;
            npc: boolean;
            character?: string;
            faction?: string;
        } & {
            [key: string]: unknown;
        };
        /** @description Who a combatant is and how they fare, without their sheet or the rules' bookkeeping. */
        CombatantSummary: {
            status: components["schemas"]["Presence"];
            damageTaken: number;
            /** @description Null in a game without hit points. */
            hp: number | null;
            maxHp: number | null;
            resources: {
                [key: string]: number;
            };
            /** @description What each resource holds when it is full. */
            capacity: {
                [key: string]: number;
            };
            wounds: {
                [key: string]: number;
            };
            tallies: {
                [key: string]: number;
            };
            statuses: components["schemas"]["Status"][];
            /** @description Statuses that the state also shows as a true or false of their own. */
            flags: string[];
            id: string;
            name: string;
            side: string;
            npc: boolean;
            character?: string;
            /** @description The member who may act for this combatant. */
            owner?: string;
            faction?: string;
        };
        CommunitySettings: {
            name: string;
            /** @description How long after a fight ends its participants may contest it. */
            disputeWindowDays: number;
            /** @description Whether a fight that a breach decided stays out of the boards until staff have looked at it. */
            holdUnreviewed: boolean;
            /** @description Whether someone with no key may read the boards and the feed of results, and so whether a board can be embedded. */
            publicBoards: boolean;
            /** @description By ruleset: the house rules that a fight opens with unless it names its own. */
            houseRules: {
                [key: string]: {
                    [key: string]: unknown;
                };
            };
        };
        Comparison: {
            asPlayed: components["schemas"]["State"];
            byRules: components["schemas"]["State"];
            /** @description Only once there has been a ruling. */
            asRuled?: components["schemas"]["State"];
            /** @description The first action at which the views differ in a die, a value or the state. 0 is the opening, and null is none. */
            partsAt: number | null;
            revision: number;
            hash: string;
        };
        ComplaintDto: {
            /** @example Ash needed 40 to hit, not 35. */
            reason: string;
            /**
             * @description Without it, the whole fight is contested.
             * @example 3
             */
            action?: number;
        };
        /** @enum {string} */
        ComplaintState: "open" | "overturned" | "rejected" | "upheld" | "withdrawn";
        Condition: {
            hp: number | null;
            maxHp: number | null;
            /** @description What is left of each resource that outlasts a fight, such as AP and items. */
            resources: {
                [key: string]: number;
            };
            capacity: {
                [key: string]: number;
            };
            wounds: {
                [key: string]: number;
            };
            /** @description Such as `bounty`. */
            statuses: string[];
        };
        /**
         * @description A fight that one of its parties entered, and that touches someone else's character, is only their word until it is confirmed. It is `held` meanwhile, unless it was stored without `openedByParty`: then it is only `unconfirmed`.
         * @enum {string}
         */
        Confirmation: "confirmed" | "held" | "not-needed" | "unconfirmed";
        /** @description A line of another party's copy of the log. */
        CopiedLine: {
            /** @description The quoted line that says the same or, where none does, those that stand in its place. */
            beside: number[];
            /** @enum {boolean} */
            differs?: true;
            file?: string;
            line: number;
            time?: string;
            speaker?: string;
            text: string;
            /**
             * @description The chat client's own word, such as that someone came online. Any two honest logs differ in these.
             * @enum {boolean}
             */
            notice?: true;
        };
        CopyDto: {
            /**
             * @description The file's name, which may give its date.
             * @example 2026-03-14.log
             */
            name?: string;
            /**
             * @description By default it is detected.
             * @enum {string}
             */
            format?: "second-life" | "second-life-window" | "mirc" | "hexchat" | "irssi" | "weechat" | "znc" | "irc" | "minecraft" | "discord-json" | "discord-text" | "discord-csv" | "discord-paste" | "forum";
            /**
             * @description For dates such as 03/04/2025.
             * @enum {string}
             */
            dateOrder?: "day-first" | "month-first";
            /** @description A log that was sent to /v1/imports/logs. */
            id?: string;
            /**
             * @description Instead of an id: the log itself.
             * @example [21:03] <Dice> Ash rolls 1d100: 62
             */
            text?: string;
            /** @description The fight's first line. */
            from?: number;
            /** @description The fight's last line. */
            to?: number;
        };
        CopyList: {
            /** @description `fighters` are the names of its author's combatants, since not every reader may know members' names. */
            copies: {
                /** @description The member who sent the command. */
                author: string;
                /** @description The server's time, as ISO 8601 in UTC. It orders nothing. */
                time: string;
                file: string;
                format: string;
                digest: string;
                /** @description The quoted log that it was compared with. */
                of?: string;
                /** @description How many of its lines the fight's own log has too. */
                shared: number;
                differences: components["schemas"]["DifferenceView"][];
                lines: components["schemas"]["ShownLine"][];
                fighters: string[];
            }[];
        };
        CopyView: {
            /** @description How many of its lines the fight's own log has too. */
            shared: number;
            differences: components["schemas"]["DifferenceView"][];
            lines: components["schemas"]["ShownLine"][];
            file: string;
            format: string;
            digest: string;
            /** @description The quoted log that it was compared with. */
            of?: string;
        };
        CreateSeasonDto: {
            /** @example Spring 2026 */
            name: string;
            /**
             * @description A date with the year first, and perhaps a time.
             * @example 2026-03-14
             */
            startsAt: string;
            /**
             * @description A date with the year first, and perhaps a time. A date alone takes in the whole of that day. Null leaves it open.
             * @example 2026-03-14
             */
            endsAt?: string | null;
        };
        /** @description One thing that a ruling decided, in words. */
        Decided: {
            /** @description The action that it is about, if any. */
            action?: number;
            /** @description The combatant whose sheet it is about, if any. */
            combatant?: string;
            text: string;
        };
        DecisionDto: {
            /** @enum {string} */
            outcome: "upheld" | "rejected";
            /** @example The roll would have hit either way. */
            reason: string;
        };
        DefinitionDto: {
            /** @description The text of a game file. */
            definition: string;
        };
        DiceFlags: {
            tested: number;
            flagged: {
                character: components["schemas"]["Named"];
                source: string;
                report: components["schemas"]["DiceReport"];
            }[];
        };
        DiceReport: {
            rolls: number;
            distributions: components["schemas"]["Distribution"][];
            luck: components["schemas"]["Luck"];
            /** @description The chance that the most used die would be at least this uneven if fair; null with too few rolls of it. */
            evenness: number | null;
            /** @description How many samples were tested alongside this one, itself included. */
            tested: number;
            verdict: components["schemas"]["DiceVerdict"];
            flagged: boolean;
            summary: string;
        };
        /** @enum {string} */
        DiceSource: "reported" | "server";
        /** @enum {string} */
        DiceVerdict: "ordinary" | "too-few" | "too-lucky" | "too-unlucky" | "uneven";
        DifferenceView: {
            /** @description The actions that were read from its quoted lines. */
            actions: number[];
            /** @description What the fight's own log has here, and what the copy has. Either may have nothing. */
            quoted: components["schemas"]["ShownLine"][];
            copied: components["schemas"]["ShownLine"][];
        };
        DiscordCodeDto: {
            /** @description The `code` that Discord sent the browser back with. */
            code: string;
        };
        DiscordRoles: {
            roles: components["schemas"]["RoleMapping"][];
        };
        DiscordRolesDto: {
            /** @description What you last saw of the fields that you change. If one differs now: 412. */
            was?: Record<string, unknown>;
            roles: components["schemas"]["RoleMappingDto"][];
        };
        DisputeQueue: {
            disputes: components["schemas"]["QueuedDispute"][];
            /** @description Send it as `after` for the next page. */
            next: string | null;
        };
        /** @enum {string} */
        DisputeState: "open" | "rejected" | "upheld" | "withdrawn";
        DisputeView: {
            id: string;
            encounter: {
                id: string;
                title: string;
                ruleset: string;
            };
            /** @description Null when the whole fight is contested. */
            action: number | null;
            state: components["schemas"]["DisputeState"];
            appealed: boolean;
            /** @description The thread's entry that appealed. */
            appeal: components["schemas"]["ThreadEntry"] | (never | null);
            reason: string | null;
            openedBy: components["schemas"]["Named"];
            onBehalfOf: string | null;
            openedAt: string;
            /** @description When it was opened or, after an appeal, appealed. */
            waitingSince: string;
            assignee: components["schemas"]["Named"] | (never | null);
            thread: components["schemas"]["ThreadEntry"][];
            /** @description What the caller may do now. `decide` also means that they may settle it with a ruling. */
            may: ("appeal" | "assign" | "decide" | "hide" | "post" | "withdraw")[];
            /** @description The staff to whom the caller may give it. */
            assignable: components["schemas"]["Named"][];
            complaint: components["schemas"]["ComplaintState"];
            /** @description "Overturned on appeal" */
            standing: string;
        };
        Distribution: {
            sides: number;
            rolls: number;
            mean: number;
            fairMean: number;
            /** @description How often each face came up, from 1. */
            counts: number[];
        };
        Down: {
            /** @description When rest gives them a hit point back. Null where only a healing will. */
            until: string | null;
        };
        DraftAnswer: {
            basis: components["schemas"]["DraftBasis"];
            /** @description The report that the recorded fight will have. */
            audit: components["schemas"]["AuditReport"];
            /** @description The fight file that is recorded. */
            fight: {
                [key: string]: unknown;
            };
            /** @description The same with its sheets, health and house rules written out, for `encounter-log audit`. */
            standalone: {
                [key: string]: unknown;
            };
            /** @description For `If-Match`, to record this draft and no other. */
            digest: string;
            /** @description In the order given, each under a name of its own. */
            logs: {
                /** @enum {string} */
                format: "discord-csv" | "discord-json" | "discord-paste" | "discord-text" | "forum" | "hexchat" | "irc" | "irssi" | "minecraft" | "mirc" | "second-life" | "second-life-window" | "unknown" | "weechat" | "znc";
                name: string;
                /** @description SHA-256, in hex, of the file exactly as it was given. */
                digest: string;
            }[];
            /** @description The ids of those who open the fight, in order. The rest come in by a `join`. */
            combatants: string[];
            actions: components["schemas"]["DraftedAction"][];
            /** @description The open ones first, and of those the weightiest. */
            questions: components["schemas"]["Question"][];
            warnings: components["schemas"]["Warning"][];
            /** @description Lines that look like a roll and were not read as one. */
            unreadRolls: components["schemas"]["Place"][];
            speakers: components["schemas"]["Speaker"][];
            lines: components["schemas"]["ChosenLine"][];
            /** @description As played, after the last action. */
            state: components["schemas"]["State"];
            /** @description When the last action was posted, if the log gives a date. */
            playedAt?: string;
        };
        /** @description What a draft was judged against. */
        DraftBasis: {
            /** @description The date of its sheets, health and house rules. Null where neither staff nor the log gave one: they are today's. */
            playedAt: string | null;
            /** @description Everyone who was listed, whether they open the fight or join it. */
            fighters: {
                id: string;
                name: string;
                side: string;
                character?: string;
            }[];
            /** @description The community's house rules are no longer those of that date. */
            houseRulesChanged: boolean;
            /** @description The caller may not see the secret parts of the characters' sheets, so only the record is judged with them. */
            lacksSecrets: boolean;
        };
        DraftDto: {
            logs: components["schemas"]["StretchDto"][];
            /** @description A fight file without its actions. */
            fight: Record<string, unknown>;
            speakers?: components["schemas"]["MatchDto"][];
            /** @description The chosen answer, by question id. */
            answers?: Record<string, unknown>;
            /** @description By a drafted action's key, the actions that take its place. */
            edits?: Record<string, unknown>;
        };
        DraftedAction: {
            number: number;
            key: string;
            /** @description As it stands in a fight file. */
            action: {
                [key: string]: unknown;
            };
            headline: string;
            places: components["schemas"]["Place"][];
            findings: components["schemas"]["Finding"][];
            /** @description Each has the `id` of the question that settles it. */
            doubts: components["schemas"]["AskedDoubt"][];
            edited: boolean;
            /** @description The combatants whose secrets the rules look at to judge it. */
            secretsUsed?: string[];
        };
        DuelList: {
            duels: components["schemas"]["DuelView"][];
            /** @description Send it as `after` for the next page. */
            next: string | null;
        };
        /** @enum {string} */
        DuelState: "agreed" | "begun" | "called-off" | "declined" | "expired" | "open" | "withdrawn";
        DuelView: {
            id: string;
            /** @description Such as "Ash against Bo". */
            title: string;
            state: components["schemas"]["DuelState"];
            ruleset: string;
            /** @enum {string} */
            kind: "pvp" | "sparring";
            challenger: components["schemas"]["DuellistView"];
            opponents: components["schemas"]["DuellistView"][];
            /** @description Null if it needs none. `member` is null while any GM may take it on. */
            gm: {
                member: components["schemas"]["Named"] | (never | null);
                agreed: boolean;
            } | null;
            issuedAt: string;
            expiresAt: string;
            declinedBy: components["schemas"]["Named"] | (never | null);
            /** @description Why it was called off. */
            reason: string | null;
            /** @description Its fight, once everyone has accepted. */
            encounter: string | null;
            /** @description What the caller may do now. `run` is agreeing to be its GM. */
            may: ("accept" | "decline" | "run" | "withdraw")[];
        };
        DuellistView: {
            character: components["schemas"]["Named"];
            player: components["schemas"]["Named"];
            accepted: boolean;
        };
        DuplicateList: {
            duplicates: {
                encounter: string;
                title: string | null;
                of: string;
                /** @description Why the caller must leave it to someone else on staff. */
                recusal?: string;
            }[];
        };
        /** @description What a new version does to something that the community has already. */
        Effect: {
            /** @description Such as a character's name. */
            on: string;
            character?: string;
            message: string;
            /** @description The version cannot be published while this is so. */
            blocks: boolean;
        };
        /** @description Ready to paste. */
        EmbedCodes: {
            /** @description The addresses of the page and of the image. */
            page: string;
            image: string;
            html: string;
            bbcode: string;
            markdown: string;
        };
        EncounterList: {
            encounters: components["schemas"]["EncounterSummary"][];
            /** @description The `after` of the next page. A page can be short and still have one. */
            next: string | null;
        };
        EncounterSummary: {
            id: string;
            title: string | null;
            tags: string[];
            ruleset: string;
            kind: string;
            /** @description `playedAt`, or else when it was opened. The list is in this order, newest first. */
            date: string;
            endedAt: string | null;
            /** @enum {string} */
            result: "annulled" | "draw" | "unfinished" | "won";
            winner: string | null;
            /** @description A ruling left it open from this action. */
            suspendedFrom?: number;
            /** @description As it was played. */
            findings: number;
            /** @description Those that no ruling has dealt with, and that the newest rules have not cleared. */
            openFindings: number;
            /** @description Those that are still open. */
            doubts: number;
            /**
             * @description `open` while any is; otherwise how the latest ended. Null for anyone but staff and those in the fight.
             * @enum {string|null}
             */
            dispute: "none" | "open" | "rejected" | "upheld" | "withdrawn" | null;
            /**
             * @description `dispute` is the state of an appeal, and not of the complaint.
             * @enum {boolean}
             */
            ofAppeal?: true;
            /** @description What became of that dispute's complaint, and the same in words. */
            complaint?: components["schemas"]["ComplaintState"];
            standing?: string;
            /** @description Why it does not count towards ratings yet, though it may. */
            heldOut?: string;
            confirmation: components["schemas"]["Confirmation"];
            public: boolean;
            combatants: {
                id: string;
                name: string;
                side: string;
                character: string | null;
            }[];
        };
        EncounterView: {
            id: string;
            /** @description Rulings applied. */
            state: components["schemas"]["State"];
            title?: string;
            tags: string[];
            ruleset: string;
            rulesetVersion: number;
            engineVersion: number;
            options: {
                [key: string]: unknown;
            };
            mode: components["schemas"]["Mode"];
            dice: components["schemas"]["DiceSource"];
            public: boolean;
            shared: boolean;
            imported: boolean;
            /** @description One of its players sent in the log that it was read from. */
            submitted: boolean;
            /** @description How many copies of that log other players have added. */
            copies: number;
            confirmation: components["schemas"]["Confirmation"];
            openedBy: string;
            openedAt: string;
            /** @description The date that it was given, if it was played elsewhere. */
            playedAt?: string;
            endedAt?: string;
            actions: number;
            rulings: number;
            /** @description A ruling left it open from this action: staff must declare a result or resume play. */
            suspendedFrom?: number;
            /** @description In the order in which they entered, each with as much of their sheet as the viewer may see. */
            combatants: components["schemas"]["Entrant"][];
            seeds: components["schemas"]["SeedView"][];
            /** @description What staff have hidden, and why. */
            hidings: components["schemas"]["HidingView"][];
            you: {
                plays: boolean;
                runs: boolean;
                judges: boolean;
                undoes: boolean;
                shares: boolean;
                confirms: boolean;
                /** @description They may add their own copy of its log. */
                copies: boolean;
                /** @description Why someone on staff has only a player's powers here. */
                recusal?: string;
                actsFor: string[];
            };
            revision: number;
            hash: string;
        };
        EngineProblem: {
            /** @description Such as `actions[2].rolls.hit`. Empty for the whole document. */
            field: string;
            message: string;
        };
        Entrant: {
            /** @description Whole, with its secret parts. */
            sheet: {
                [key: string]: unknown;
            };
            at?: components["schemas"]["Point"];
            toll?: components["schemas"]["CarryOver"];
            id: string;
            name: string;
            side: string;
            npc: boolean;
            character?: string;
            /** @description The member who may act for this combatant. */
            owner?: string;
            faction?: string;
        };
        /** @description One named thing of a game: a skill, a spell, a suit of armour. */
        Entry: {
            name: string;
        } & {
            [key: string]: unknown;
        };
        Envelope: {
            format: number;
            /** @description The member who sent the command. */
            author: string;
            /** @description The server's time, as ISO 8601 in UTC. It orders nothing. */
            time: string;
            command: string;
            /** @description On the closing event of a command that came with an idempotency key: a keyed digest of what was asked. */
            request?: string;
            /** @description The event's place in its command, from 0. */
            index: number;
            /** @description A command counts only once its closing event is stored. */
            closes: boolean;
            previous: string;
            digests?: components["schemas"]["PartDigest"][];
        };
        /** @description What erasing a member would take out of every read, as things stand. */
        ErasurePreview: {
            keys: number;
            accounts: number;
            /** @description The fights that hold any of the next three. */
            fights: number;
            posts: number;
            /** @description Those that they spoke, and those of the copies that they added. */
            lines: number;
            messages: number;
            sheetNotes: number;
            /** @description The speakers whose lines these are. */
            speakers: string[];
            /** @description The names of their characters, which stay. */
            characters: string[];
        };
        EventPage: {
            events: components["schemas"]["EventView"][];
            /** @description The `after` of the next page, or null at the end. */
            next: number | null;
        };
        EventView: {
            revision: number;
            type: string;
            /** @description The action that it belongs to or is about. */
            action: number | null;
            data: unknown;
            hash: string;
            author: string;
            time: string;
            /** @description What has been left out of `data` for this viewer. */
            withheld?: components["schemas"]["Path"][];
        };
        /** @description A moment at which a status ends. Turns are one combatant's own, so others can join and leave without moving it. */
        Expiry: {
            combatant: string;
            turn: number;
            /** @enum {string} */
            at: "end" | "start";
        } | {
            round: number;
        };
        Fact: {
            /** @enum {string} */
            type: "LapStarted";
        } | {
            /** @enum {string} */
            type: "ActedBeforeInitiative";
            combatant: string;
        } | {
            /** @enum {string} */
            type: "Announced";
            text: string;
        } | {
            /** @enum {string} */
            type: "CombatantFell";
            combatant: string;
        } | {
            /** @enum {string} */
            type: "CombatantFled";
            combatant: string;
        } | {
            /** @enum {string} */
            type: "CombatantRose";
            combatant: string;
        } | {
            /** @enum {string} */
            type: "CombatantYielded";
            combatant: string;
        } | {
            /** @description A side. Null for a draw, and for an annulled fight. */
            winner: string | null;
            /** @enum {string} */
            how: "annulled" | "called" | "declared" | "fought";
            /** @enum {string} */
            type: "FightEnded";
        } | {
            turn: string | null;
            awaiting: components["schemas"]["Awaited"][];
            /** @enum {string} */
            type: "FightResumed";
        } | {
            /** @enum {string} */
            type: "FightUndetermined";
            action: number;
        } | {
            /** @enum {string} */
            type: "KindChanged";
            /** @enum {string} */
            kind: "pve" | "pvp" | "sparring";
        } | {
            /** @enum {string} */
            type: "Noted";
            combatant?: string;
            note: string;
            value: unknown;
        } | {
            /** @enum {string} */
            type: "OrderSet";
            order: string[];
        } | {
            action: number;
            by: string;
            from: string;
            /** @description The types of action that answer it. */
            responses: string[];
            /** @description Whether going on without an answer leaves out a die that the rules call for. */
            required: boolean;
            details: {
                [key: string]: unknown;
            };
            /** @enum {string} */
            type: "ResponseAwaited";
        } | {
            /** @enum {string} */
            type: "ResponseSettled";
            action: number;
            from: string;
            /** @enum {boolean} */
            lapsed?: true;
        } | {
            /** @enum {string} */
            type: "RoundStarted";
            round: number;
            /** @enum {boolean} */
            initiativeDue?: true;
        } | {
            /** @enum {string} */
            type: "TurnSkipped";
            combatant: string;
        } | {
            /** @enum {string} */
            type: "CombatantMoved";
            combatant: string;
            to?: components["schemas"]["Point"];
            distance?: number;
            cause?: string;
        } | {
            /** @enum {string} */
            type: "DamageTaken";
            combatant: string;
            amount: number;
            hp: number;
            by?: string;
            cause?: string;
        } | {
            /** @enum {string} */
            type: "DiceRolled";
            combatant: string;
            purpose: string;
            sides: number;
            faces: number[];
            source: components["schemas"]["DiceSource"];
        } | {
            /** @enum {string} */
            type: "HealthRestored";
            combatant: string;
            amount: number;
            hp: number;
            cause?: string;
        } | {
            /** @enum {string} */
            type: "InitiativeRolled";
            combatant: string;
            total: number;
            /** @enum {boolean} */
            replacing?: true;
        } | {
            /** @enum {string} */
            type: "ResourceGained";
            combatant: string;
            resource: string;
            amount: number;
            left: number;
        } | {
            /** @enum {string} */
            type: "ResourceSpent";
            combatant: string;
            resource: string;
            amount: number;
            left: number;
        } | {
            /** @enum {string} */
            type: "SlotSpent";
            combatant: string;
            slot: string;
            /** @enum {boolean} */
            early?: true;
        } | {
            /** @enum {string} */
            type: "StatusEnded";
            combatant: string;
            status: string;
        } | {
            /** @enum {string} */
            type: "StatusStarted";
            combatant: string;
            status: components["schemas"]["Status"];
        } | {
            /** @enum {string} */
            type: "Tallied";
            combatant: string;
            tally: string;
            by: number;
        } | {
            /** @enum {string} */
            type: "TurnPassed";
            combatant: string;
            /** @enum {boolean} */
            lost?: true;
        } | {
            /** @enum {string} */
            type: "TurnStarted";
            combatant: string;
            inPlaceOf?: string;
        } | {
            /** @enum {string} */
            type: "WoundTaken";
            combatant: string;
            severity: string;
            by?: string;
            attack?: number;
        } | {
            /** @enum {string} */
            type: "WoundsEscalated";
            combatant: string;
            from: string;
            count: number;
            to: string;
        } | {
            /** @enum {string} */
            type: "WoundsHealed";
            combatant: string;
            severity: string;
            count: number;
        } | {
            name: string;
            side: string;
            npc: boolean;
            character?: string;
            /** @description The member who may act for this combatant. */
            owner?: string;
            faction?: string;
            /** @enum {string} */
            type: "CombatantJoined";
            combatant: string;
            at?: components["schemas"]["Point"];
            sheet: {
                [key: string]: unknown;
            };
            vitals: components["schemas"]["Vitals"];
        };
        FarmingReport: {
            from: string;
            to: string;
            patterns: {
                /** @enum {string} */
                kind: "feeder" | "repeat-wins" | "walkovers" | "win-trading";
                character: components["schemas"]["Named"];
                opponents: components["schemas"]["Named"][];
                encounters: string[];
                why: string;
            }[];
        };
        /**
         * @description Null where it made no difference to anyone's harm, cut both ways, or cannot be worked out.
         * @enum {string|null}
         */
        Favour: "author" | "opponent" | null;
        Feed: {
            results: components["schemas"]["FeedEntry"][];
            /** @description Ask for what follows with this as `after`, now or later. Null only while the feed is empty. */
            next: string | null;
            more: boolean;
        };
        FeedEntry: {
            cursor: string;
            /**
             * @description A correction replaces the fight's earlier entry. A retraction withdraws it, perhaps until a later result.
             * @enum {string}
             */
            type: "correction" | "result" | "retraction";
            encounter: string;
            ruleset: string;
            endedAt: string;
            winner: string | null;
            draw: boolean;
            /** @description Empty in a retraction. */
            sides: {
                side: string;
                characters: {
                    id: string;
                    name: string;
                    faction: string | null;
                }[];
            }[];
            /** @description `counted`, or why it was retracted. */
            code: string;
        };
        FieldChange: {
            /** @description Such as `effects.hitBonus`. */
            field: string;
            before: unknown;
            after: unknown;
        };
        FieldError: {
            /** @description A path into the request, such as `combatants[1].sheet.level`. */
            field: string;
            message: string;
        };
        /** @description The way to a field, such as `['rolls', 'hit']`. */
        FieldPath: string[];
        FightDice: {
            combatants: {
                id: string;
                name: string;
                server: components["schemas"]["DiceReport"];
                reported: components["schemas"]["DiceReport"];
                character: string | null;
            }[];
        };
        FightDisputes: {
            disputes: components["schemas"]["DisputeView"][];
            /** @description Why the caller cannot contest this fight now, or null if they can. */
            cannotOpen: string | null;
        };
        /** @description What a fight did to the boards, or why it did nothing. */
        FightRatings: {
            factions: components["schemas"]["BoardEffect"];
            /** @description The earlier record that this one seems to repeat. */
            duplicateOf: string | null;
            updating: boolean;
            flags: components["schemas"]["CharacterFlag"][];
            counted: boolean;
            code: string;
            reason: string;
            changes: components["schemas"]["RatingChangeView"][];
        };
        /** @description A breach of the rules. One for an illegal action has no `value`. */
        Finding: {
            action: number;
            rule: string;
            value?: string;
            claimed?: components["schemas"]["Value"];
            expected?: components["schemas"]["Value"];
            message: string;
        };
        FindingHistory: {
            member: components["schemas"]["Named"];
            player: components["schemas"]["SlipRate"];
            /** @description Everyone else, in the community's latest fights. */
            community: components["schemas"]["SlipRate"];
            lean: components["schemas"]["Lean"];
            /** @description The commonest first. */
            rules: {
                findings: number;
                /** @description Those that left their author's side better off, and worse off. Of the rest, neither can be said. */
                forAuthor: number;
                againstAuthor: number;
                rule: string;
            }[];
            /** @description The latest 50. */
            findings: components["schemas"]["SlipView"][];
        };
        GameCheckView: {
            /** @description Absent if there are mistakes. */
            game?: components["schemas"]["RulesetDescription"];
            mistakes: components["schemas"]["Mistake"][];
            warnings: components["schemas"]["Mistake"][];
            examples: number;
            fights: number;
            ended: number;
            /** @description The published version that it would follow. 0 for a new game. */
            after: number;
            /** @description The first 50, those that block first. */
            effects: components["schemas"]["Effect"][];
            affected: number;
        };
        GameVersionView: {
            version: number;
            /** @description SHA-256 of its text, as `verify` prints it. */
            digest: string;
            correction: boolean;
            publishedAt: string;
            publishedBy: string;
        };
        GmList: {
            gms: components["schemas"]["Named"][];
        };
        /** @description From the side of `character`, over finished fights on opposing sides, spars and annulled fights left out. */
        HeadToHead: {
            character: components["schemas"]["Named"];
            opponent: components["schemas"]["Named"];
            /** @description The latest of those that the caller may read. */
            encounters: components["schemas"]["EncounterSummary"][];
            wins: number;
            losses: number;
            draws: number;
        };
        HealDto: {
            /**
             * @description Required, but for an item.
             * @example A night at the clinic.
             */
            reason?: string;
            /**
             * @description A date with the year first, and perhaps a time. When it happened in play. By default, now.
             * @example 2026-03-14
             */
            at?: string;
            /** @description An item on the sheet to use up. The rules say what it restores. */
            item?: string;
            /** @description Restores all health, wounds and resources. */
            full?: boolean;
            /** @example 3 */
            hp?: number;
            /** @description Amounts given back, by name. A negative one is used up. */
            resources?: Record<string, unknown>;
            /** @description How many wounds heal, by severity. */
            wounds?: Record<string, unknown>;
            /** @description Statuses that end, such as bounty. */
            statuses?: string[];
        };
        /** @description A log that this node holds in memory for whoever sent it. It is stored nowhere. */
        HeldLog: {
            id: string;
            name: string;
            /** @enum {string} */
            status: "read" | "reading";
            /** @description From 0 to 1. */
            progress: number;
            summary?: components["schemas"]["LogSummary"];
        };
        HideLineDto: {
            /**
             * @description The fight's readers see this.
             * @example It names a real person.
             */
            reason: string;
            /** @example 17 */
            line: number;
            /** @description Needed only when the fight was read from several logs. */
            file?: string;
        };
        HidePostDto: {
            /**
             * @description The fight's readers see this.
             * @example It names a real person.
             */
            reason: string;
            /** @example 4 */
            action: number;
        };
        HideReasonDto: {
            /**
             * @description The fight's readers see this.
             * @example It names a real person.
             */
            reason: string;
            /** @example r1 */
            ruling: string;
        };
        HideSeedDto: {
            /**
             * @description The fight's readers see this.
             * @example It names a real person.
             */
            reason: string;
            /** @example ash */
            side: string;
        };
        HidingDto: {
            /**
             * @description The fight's readers see this.
             * @example It names a real person.
             */
            reason: string;
        };
        /** @description That staff hid something, and why. The fight's readers see it. */
        HidingView: {
            /** @description The member who sent the command. */
            author: string;
            /** @description The server's time, as ISO 8601 in UTC. It orders nothing. */
            time: string;
            /** @enum {string} */
            what: "post";
            action: number;
            reason: string;
        } | {
            /** @description The member who sent the command. */
            author: string;
            /** @description The server's time, as ISO 8601 in UTC. It orders nothing. */
            time: string;
            /** @enum {string} */
            what: "line";
            file?: string;
            line: number;
            reason: string;
        } | {
            /** @description The member who sent the command. */
            author: string;
            /** @description The server's time, as ISO 8601 in UTC. It orders nothing. */
            time: string;
            /** @enum {string} */
            what: "title";
            reason: string;
        } | {
            /** @description The member who sent the command. */
            author: string;
            /** @description The server's time, as ISO 8601 in UTC. It orders nothing. */
            time: string;
            /** @enum {string} */
            what: "reason";
            ruling: string;
            reason: string;
        } | {
            /** @description The member who sent the command. */
            author: string;
            /** @description The server's time, as ISO 8601 in UTC. It orders nothing. */
            time: string;
            /** @enum {string} */
            what: "seed";
            side: string;
            reason: string;
        };
        HistoryItem: {
            /** @enum {string} */
            action: "add" | "change" | "remove";
            correction: boolean;
            author: components["schemas"]["Named"];
            time: string;
            name: string;
            before: components["schemas"]["Entry"] | (never | null);
            after: components["schemas"]["Entry"] | (never | null);
            differences: components["schemas"]["FieldChange"][];
        };
        HouseRulesInForce: {
            options: {
                [key: string]: unknown;
            };
            /** @description Null for a game's own. */
            setAt: string | null;
            /** @description They were set after the moment in question, and cover it only because they were the first. */
            setLater: boolean;
        };
        InboxItem: {
            /** @description Later items have greater ids, which are the same on every node. */
            id: string;
            /** @description Such as `challenge`, `turn` or `decision`. */
            kind: string;
            /** @description Plain sentences. The names and titles in them are members' own text. */
            text: string;
            /** @description The same with a stranger's own words, which a page may show and a chat is never sent. */
            pageText?: string;
            /** @description The console's page for it, as a whole address and as a path. */
            link: string;
            path: string;
            time: string;
            read: boolean;
            /** @description It still asks something of its reader. */
            waiting: boolean;
            /** @description When a challenge expires, or the time to appeal runs out. */
            deadline: string | null;
            /** @description The ids of what it is about. */
            encounter?: string;
            duel?: string;
            dispute?: string;
            character?: string;
        };
        InboxPage: {
            /** @description Counted up to 100. */
            unread: number;
            /** @description Newest first. */
            items: components["schemas"]["InboxItem"][];
            /** @description Send it as `after` for the next page. */
            next: string | null;
        };
        InvitationList: {
            rows: components["schemas"]["ListedInvitation"][];
            warnings: string[];
            /** @description The rows, for a spreadsheet. */
            csv: string;
        };
        InvitedMember: {
            invitation: {
                token: string;
                link: string;
                expiresAt: string;
            };
            id: string;
            name: string;
            /** @enum {string} */
            role: "admin" | "player" | "recorder" | "staff";
            /** @description What they are called wherever they are named: their name, with a number if another member had it first. */
            label: string;
            /** @enum {string} */
            status: "active" | "invited" | "removed";
            /**
             * @description Only for someone who was erased, and so removed. It has `begun` until all of their text is hidden.
             * @enum {string}
             */
            erasure?: "begun" | "finished";
            addedAt: string;
            /** @description When the open invitation runs out, if there is one. */
            invitedUntil: string | null;
            keys: components["schemas"]["KeyView"][];
            accounts: components["schemas"]["OutsideAccount"][];
        };
        IssueKeyDto: {
            /**
             * @description What the key is for.
             * @example my HUD
             */
            label?: string;
        };
        /** @description The only answer that ever holds the key itself. */
        IssuedKey: {
            key: string;
            /** @description Opens the console, signed in with this key. */
            link: string;
            member: components["schemas"]["Member"];
            id: string;
            label: string;
            issuedAt: string;
        };
        JoinRequestView: {
            id: string;
            name: string;
            note: string;
            askedAt: string;
            /** @description A member goes by this name, so this may be an impostor, or that member with a lost key. */
            nameIsTaken: boolean;
        };
        /** @description The asker's own link, which becomes their invitation. */
        JoinTicket: {
            token: string;
            link: string;
        };
        JoiningLinkDto: {
            /** @description How long it works. By default, 30. */
            days?: number;
        };
        JoiningView: {
            link: {
                token: string;
                link: string;
                expiresAt: string;
            } | null;
            requests: components["schemas"]["JoinRequestView"][];
        };
        KeyView: {
            id: string;
            label: string;
            issuedAt: string;
        };
        Lean: {
            /** @enum {string} */
            verdict: "one-sided" | "ordinary" | "too-few";
            summary: string;
            forThem: number;
            againstThem: number;
        };
        /** @description A run of rolls that may be one fight. */
        LikelyFight: {
            from: number;
            to: number;
            time: string | null;
            rolls: number;
            rollers: string[];
        };
        LinkCode: {
            code: string;
            expiresAt: string;
        };
        ListedCharacter: {
            /** @description For its owner alone: the version of its latest sheet, if that was rejected. */
            rejected: number | null;
            id: string;
            name: string;
            ruleset: string;
            owner: components["schemas"]["Named"] | (never | null);
            faction: string | null;
            /** @description A sheet is waiting for staff. */
            pending: boolean;
        };
        ListedInvitation: {
            /** @description As a spreadsheet numbers it. */
            row: number;
            name: string;
            /** @enum {string} */
            role: "admin" | "player" | "recorder" | "staff";
            /** @description Why this row invites nobody. */
            skipped: string | null;
            link: string | null;
            expiresAt: string | null;
        };
        LogLines: {
            file?: string;
            lines: number[];
        };
        LogPage: {
            messages: {
                /** @description The first and last of its lines in the file, counted from 1. */
                line: number;
                lastLine: number;
                /** @description ISO 8601, with as much as the log tells: `20:05`, `2025-03-14T20:05:41`, `2025-03-14T20:05:41.204+00:00`. */
                time: string | null;
                speaker: string | null;
                /** @enum {string} */
                kind: "emote" | "say" | "status";
                /** @description An emote's text leaves out the speaker's name. */
                text: string;
            }[];
            rolls: components["schemas"]["Roll"][];
            unread: components["schemas"]["UnreadLine"][];
            /** @description The lines that look like a roll and were not read as one. */
            unreadRolls: number[];
            /** @description The `from` of the pages before and after this one. */
            previous: number | null;
            next: number | null;
        };
        LogSummary: {
            messages: number;
            rolls: number;
            /** @description Counts of lines. */
            noise: number;
            unread: number;
            /** @description The first of the unread lines; the pages of the log list them all. */
            firstUnread: components["schemas"]["UnreadLine"][];
            /** @description How many lines look like a roll and were not read as one. */
            unreadRolls: number;
            notes: components["schemas"]["Note"][];
            fights: components["schemas"]["LikelyFight"][];
            /** @enum {string} */
            format: "discord-csv" | "discord-json" | "discord-paste" | "discord-text" | "forum" | "hexchat" | "irc" | "irssi" | "minecraft" | "mirc" | "second-life" | "second-life-window" | "unknown" | "weechat" | "znc";
            lineCount: number;
            encoding: string;
            /** @description SHA-256, in hex, of the file exactly as it was given. */
            digest: string;
        };
        Luck: {
            /** @description Standard deviations from a fair roller's average: above 0 is lucky. */
            z: number;
            /** @description The chance that fair dice stray at least this far, either way. */
            p: number;
        };
        MatchDto: {
            /** @example ash_afk */
            speaker: string;
            /** @enum {string} */
            role: "fighter" | "gm" | "dice" | "bystander";
            /**
             * @description A combatant's id, for the role fighter.
             * @example ash
             */
            fighter?: string;
        };
        Me: {
            label: string;
            keys: components["schemas"]["KeyView"][];
            accounts: components["schemas"]["OutsideAccount"][];
            id: string;
            name: string;
            /** @enum {string} */
            role: "admin" | "player" | "recorder" | "staff";
        };
        Member: {
            /** @enum {string} */
            role: "admin" | "player" | "recorder" | "staff";
            id: string;
            name: string;
        };
        /** @description Everything that is held about one member, and that they may see. */
        MemberData: {
            blocked: components["schemas"]["Named"][];
            exportedAt: string;
            member: components["schemas"]["MemberView"];
            /** @description Every name that they have had, here or on a linked account. */
            names: string[];
            joiningNote: string | null;
            /** @description The speakers that the importer remembers as them. */
            speakers: string[];
            chosenCharacter: string | null;
            /** @description Whether their inbox is sent to them in each chat that they have linked. */
            inboxRelays: {
                network: string;
                /** @enum {string} */
                choice: "off" | "on" | "quiet";
            }[];
            findings: components["schemas"]["FindingHistory"];
            characters: components["schemas"]["CharacterState"][];
            sheetNotes: {
                character: string;
                version: number;
                note: string;
            }[];
            fights: components["schemas"]["OwnPart"][];
            disputes: {
                /** @enum {string} */
                kind: "appealed" | "assigned" | "message" | "opened" | "rejected" | "upheld" | "withdrawn";
                author: string;
                time: string;
                text?: string;
                onBehalfOf?: string;
                assignee?: string | null;
                ruling?: string;
                /** @enum {boolean} */
                hidden?: true;
                dispute: string;
                entry: number;
                encounter: string;
            }[];
            duels: components["schemas"]["DuelView"][];
            inbox: components["schemas"]["InboxItem"][];
        };
        MemberList: {
            members: components["schemas"]["MemberView"][];
        };
        MemberView: {
            id: string;
            name: string;
            /** @enum {string} */
            role: "admin" | "player" | "recorder" | "staff";
            /** @description What they are called wherever they are named: their name, with a number if another member had it first. */
            label: string;
            /** @enum {string} */
            status: "active" | "invited" | "removed";
            /**
             * @description Only for someone who was erased, and so removed. It has `begun` until all of their text is hidden.
             * @enum {string}
             */
            erasure?: "begun" | "finished";
            addedAt: string;
            /** @description When the open invitation runs out, if there is one. */
            invitedUntil: string | null;
            keys: components["schemas"]["KeyView"][];
            accounts: components["schemas"]["OutsideAccount"][];
        };
        MessageDto: {
            /** @example We both thought that it was 35. */
            text: string;
        };
        /** @description Something wrong with a game file. It has a line if the game was given as text. */
        Mistake: {
            /** @description Such as `actions[2].rolls.hit`. Empty for the whole document. */
            field: string;
            message: string;
            line?: number;
        };
        /** @enum {string} */
        Mode: "enforce" | "record";
        /** @description A GM's situational bonus or penalty. A positive amount favours the actor. */
        Modifier: {
            name: string;
            amount: number;
            /** @description The value that it changes, when that is not the action's usual one. */
            to?: string;
        };
        Moves: {
            revision: number;
            hash: string;
            turn: string | null;
            /** @description The combatants whom the fight waits for, the likeliest first. */
            due: string[];
            /** @description `yours` says whether the asker may send it, and `due` whether the fight waits for it or merely allows it. */
            moves: {
                /** @description Absent for the GM's own actions. */
                actor?: string;
                type: string;
                /** @description Ways of sending it that would be accepted, the most usual first. Others may be too. */
                examples: components["schemas"]["Action"][];
                yours: boolean;
                due: boolean;
            }[];
            /** @description It was read from a submitted log, and the asker can only post or yield: staff record the rest. */
            leftToStaff: boolean;
            /** @description What the asker would take back with an undo, if they may. */
            undo?: {
                action: number;
                headline: string;
                rolled: boolean;
            };
        };
        /** @description A member or a character, as an answer names them. */
        Named: {
            id: string;
            name: string;
        };
        /** @description What the newest rules say of a fight that pinned older ones. */
        NewestRules: {
            engineVersion: number;
            rulesetVersion: number;
            /** @description All of theirs. Those that the pinned rules do not make are `added`. */
            findings: {
                action: number;
                rule: string;
                value?: string;
                claimed?: components["schemas"]["Value"];
                expected?: components["schemas"]["Value"];
                message: string;
                /** @description Putting this one right, alone, changes the winner. Null in a fight with too many findings to try them all. */
                decisive: boolean | null;
                /** @description The same of the fight as ruled, where a later ruling has made that another answer. */
                decisiveAsRuled?: boolean | null;
                /** @description It decided an earlier result, which this ruling withdrew before play went on. */
                decidedUntil?: string;
                /**
                 * @description A ruling has dealt with its action, or the fight as ruled no longer has this breach.
                 * @enum {boolean}
                 */
                ruled?: true;
                /**
                 * @description The newest rules find no such breach.
                 * @enum {boolean}
                 */
                cleared?: true;
                /** @enum {boolean} */
                added?: true;
            }[];
            asPlayed: components["schemas"]["State"];
            byRules: components["schemas"]["State"];
        };
        /** @description Something about the file as a whole that its reader should know. */
        Note: {
            /** @enum {string} */
            code: "ambiguous-dates" | "guessed-encoding" | "lost-colour-codes" | "message-count" | "missing-embeds" | "newest-first" | "numbered-by-message" | "roll-without-result" | "unclosed-quote";
            line: number;
            message: string;
        };
        Odds: {
            values: {
                [key: string]: {
                    value: components["schemas"]["Value"];
                    chance: number;
                }[];
            };
            /** @description The answer that was assumed, for an attack that awaits one. */
            response?: {
                action: components["schemas"]["Action"];
                values: {
                    [key: string]: {
                        value: components["schemas"]["Value"];
                        chance: number;
                    }[];
                };
            };
            /** @description Each combatant's chance of going down. */
            down: {
                [key: string]: number;
            };
            assumptions: string[];
        };
        OpenDisputeDto: {
            /** @example Ash needed 40 to hit, not 35. */
            reason: string;
            /** @description From staff only: the name of someone who has no account. */
            onBehalfOf?: string;
            /**
             * @description Without it, the whole fight is contested.
             * @example 3
             */
            action?: number;
        };
        OpenedFight: {
            /** @description Only when the file's encoding was guessed. */
            warnings?: string[];
            revision: number;
            hash: string;
            id: string;
            /** @description Rulings applied. */
            state: components["schemas"]["State"];
            title?: string;
            tags: string[];
            ruleset: string;
            rulesetVersion: number;
            engineVersion: number;
            options: {
                [key: string]: unknown;
            };
            mode: components["schemas"]["Mode"];
            dice: components["schemas"]["DiceSource"];
            public: boolean;
            shared: boolean;
            imported: boolean;
            /** @description One of its players sent in the log that it was read from. */
            submitted: boolean;
            /** @description How many copies of that log other players have added. */
            copies: number;
            confirmation: components["schemas"]["Confirmation"];
            openedBy: string;
            openedAt: string;
            /** @description The date that it was given, if it was played elsewhere. */
            playedAt?: string;
            endedAt?: string;
            actions: number;
            rulings: number;
            /** @description A ruling left it open from this action: staff must declare a result or resume play. */
            suspendedFrom?: number;
            /** @description In the order in which they entered, each with as much of their sheet as the viewer may see. */
            combatants: components["schemas"]["Entrant"][];
            seeds: components["schemas"]["SeedView"][];
            /** @description What staff have hidden, and why. */
            hidings: components["schemas"]["HidingView"][];
            you: {
                plays: boolean;
                runs: boolean;
                judges: boolean;
                undoes: boolean;
                shares: boolean;
                confirms: boolean;
                /** @description They may add their own copy of its log. */
                copies: boolean;
                /** @description Why someone on staff has only a player's powers here. */
                recusal?: string;
                actsFor: string[];
            };
        };
        /** @description A house rule on which the result hangs. */
        OtherReading: {
            option: string;
            pinned: unknown;
            instead: unknown;
            winner: string | null;
            message: string;
        };
        Outcome: {
            winner: string | null;
            draw: boolean;
            annulled: boolean;
            over: boolean;
            /** @enum {string} */
            endedBy?: "annulled" | "called" | "declared" | "fought";
            undeterminedFrom?: number;
        };
        Outlook: {
            /** @description Every house rule's value. */
            options: {
                [key: string]: unknown;
            };
            fights: number;
            /** @description Of each sheet, in the order given. */
            wins: components["schemas"]["Chance"][];
            draws: components["schemas"]["Chance"];
            unfinished: components["schemas"]["Chance"];
            /** @description Of the fights that ended, shortest first. */
            lengths: {
                rounds: number;
                fights: number;
            }[];
            medianRounds: number | null;
        };
        /** @description Someone as a chat network knows them. */
        OutsideAccount: {
            /** @description Such as `discord` or `irc:irc.example.net`. */
            network: string;
            /** @description The network's stable id for them. */
            account: string;
            /** @description What the network calls them. It identifies nobody. */
            name: string;
        };
        OwnGameList: {
            games: components["schemas"]["OwnGameSummary"][];
        };
        OwnGameSummary: {
            id: string;
            name: string;
            retired: boolean;
            version: number;
            /** @description SHA-256 of its text, as `verify` prints it. */
            digest: string;
            correction: boolean;
            publishedAt: string;
            publishedBy: string;
        };
        OwnGameView: {
            definition: string;
            /** @description Newest first. */
            versions: components["schemas"]["GameVersionView"][];
            version: number;
            /** @description SHA-256 of its text, as `verify` prints it. */
            digest: string;
            correction: boolean;
            publishedAt: string;
            publishedBy: string;
            id: string;
            name: string;
            retired: boolean;
        };
        /** @description One person's part in a fight, without what has been hidden. */
        OwnPart: {
            id: string;
            title: string;
            ruleset: string;
            openedAt: string;
            openedByYou: boolean;
            winner: string | null;
            combatants: {
                id: string;
                name: string;
                side: string;
            }[];
            actions: {
                number: number;
                time: string;
                declaration: components["schemas"]["Action"];
            }[];
            lines: components["schemas"]["QuotedLine"][];
            copies: {
                file: string;
                time: string;
                lines: components["schemas"]["CopiedLine"][];
            }[];
            seeds: string[];
            rulings: {
                id: string;
                time: string;
                reason: string;
            }[];
        };
        /** @description The value behind a digest. Without the salt, a short secret could be found by trying every candidate. */
        Part: {
            salt: string;
            value: unknown;
        };
        /** @description What the chain covers in place of a secret or a piece of free text. */
        PartDigest: {
            path: components["schemas"]["Path"];
            digest: string;
        };
        /** @description The way to a property inside an event's data, such as `['combatant', 'sheet', 'negatives']`. */
        Path: (string | number)[];
        /** @description A line of one of the logs, which are counted from 0 in the order given. */
        Place: {
            log: number;
            line: number;
        };
        /** @description Play that was sent after a ruling rests on it, even if it is reversed later. */
        PlayedOn: {
            /** @description The first action that went on from it. */
            action: number;
            text: string;
        };
        PleaDto: {
            /** @example Ash needed 40 to hit, not 35. */
            reason: string;
            /** @description From staff only: the name of someone who has no account. */
            onBehalfOf?: string;
        };
        Point: [
            number,
            number
        ];
        /** @description An event as a bundle holds it: `data` is what the hash covers, and a part that was left out is null. */
        PortableEvent: {
            revision: number;
            type: string;
            data: unknown;
            envelope: components["schemas"]["Envelope"];
            parts: (components["schemas"]["Part"] | (never | null))[];
            hash: string;
        };
        /** @enum {string} */
        Presence: "active" | "down" | "fled" | "yielded";
        PreviewDto: {
            /** @description The dispute that it settles. */
            dispute?: string;
            /**
             * @description Each has a `type`: void, correct, amend, retract, declare, annul, reverse or resume.
             * @example [
             *       {
             *         "type": "correct",
             *         "action": 3
             *       }
             *     ]
             */
            changes: Record<string, unknown>[];
            reason?: string;
        };
        PreviewedChange: {
            differences: components["schemas"]["FieldChange"][];
            /** @description How many characters' approved sheets name the entry, and the first of them. */
            sheetCount: number;
            sheets: components["schemas"]["Named"][];
            /** @description As the spreadsheet numbers it. */
            row: number | null;
            /** @description Where it was asked for. */
            field: string;
            name: string;
            /** @enum {string} */
            action: "add" | "change" | "error" | "remove" | "unchanged";
            before: components["schemas"]["Entry"] | (never | null);
            after: components["schemas"]["Entry"] | (never | null);
            /** @description In a spreadsheet, each `field` is a column's heading. */
            errors: components["schemas"]["EngineProblem"][];
        };
        /** @description An RFC 9457 problem document. */
        Problem: {
            type: string;
            title: string;
            status: number;
            detail: string;
            /** @description Finds this request in the service's log. */
            requestId: string;
            field?: string;
            errors?: components["schemas"]["FieldError"][];
            /** @description The stable code of the rule that forbids the request: a game's, or the service's own. */
            rule?: string;
            retryAfterSeconds?: number;
        } & {
            [key: string]: unknown;
        };
        ProposeSheetDto: {
            /**
             * @description The whole sheet.
             * @example {
             *       "level": 10,
             *       "weaponTier": 5,
             *       "armorTier": 2
             *     }
             */
            sheet: Record<string, unknown>;
            /** @example Levelled up. */
            note?: string;
        };
        PublicKeys: {
            keys: {
                id: string;
                publicKey: string;
                current: boolean;
            }[];
        };
        PublishGameDto: {
            /** @description The text of a game file. */
            definition: string;
            /** @description The version that you began from, or 0. If another is the newest: 412. */
            after?: number;
            /** @description It mends the version before it, and so also judges logs from that time. */
            correction?: boolean;
        };
        /** @description Something that the draft had to assume. Its id comes from its line, so an answer outlasts other changes. */
        Question: {
            id: string;
            text: string;
            places: components["schemas"]["Place"][];
            choices: {
                value: string;
                label: string;
            }[];
            /** @description The choice that the draft goes by. */
            chosen: string | null;
            answered: boolean;
        };
        QueuedDispute: {
            messages: number;
            audit: components["schemas"]["AuditSummary"];
            complaint: components["schemas"]["ComplaintState"];
            /** @description "Overturned on appeal" */
            standing: string;
            id: string;
            encounter: {
                id: string;
                title: string;
                ruleset: string;
            };
            /** @description Null when the whole fight is contested. */
            action: number | null;
            state: components["schemas"]["DisputeState"];
            appealed: boolean;
            /** @description The thread's entry that appealed. */
            appeal: components["schemas"]["ThreadEntry"] | (never | null);
            reason: string | null;
            openedBy: components["schemas"]["Named"];
            onBehalfOf: string | null;
            openedAt: string;
            /** @description When it was opened or, after an appeal, appealed. */
            waitingSince: string;
            assignee: components["schemas"]["Named"] | (never | null);
            /** @description What the caller may do now. `decide` also means that they may settle it with a ruling. */
            may: ("appeal" | "assign" | "decide" | "hide" | "post" | "withdraw")[];
            /** @description The staff to whom the caller may give it. */
            assignable: components["schemas"]["Named"][];
        };
        QuotationView: {
            logs: components["schemas"]["QuotedLog"][];
            /** @description How many lines looked like a roll and were not read as one. */
            unreadRolls: number;
            lines: {
                file?: string;
                line: number;
                time?: string;
                speaker?: string;
                text: string;
                /**
                 * @description The chat client's own word, such as that someone came online. Any two honest logs differ in these.
                 * @enum {boolean}
                 */
                notice?: true;
                /** @enum {boolean} */
                hidden?: true;
            }[];
        };
        QuotedLine: {
            file?: string;
            line: number;
            time?: string;
            speaker?: string;
            text: string;
            /**
             * @description The chat client's own word, such as that someone came online. Any two honest logs differ in these.
             * @enum {boolean}
             */
            notice?: true;
        };
        /** @description A chat log that a fight was read from. */
        QuotedLog: {
            file?: string;
            format: string;
            /** @description SHA-256 of the whole original, which is not stored. */
            digest: string;
            /** @description What about the log itself looked wrong when it was read. */
            warnings?: {
                code: string;
                message: string;
                lines: number[];
            }[];
        };
        RatingChangeView: {
            encounter: string;
            endedAt: string;
            character: string | null;
            name: string;
            outcome: components["schemas"]["SideResult"];
            before: number;
            after: number;
            change: number;
            weight: number;
            why: string;
        };
        RatingHistory: {
            /** @description Null before the first counted fight. */
            entry: components["schemas"]["BoardEntry"] | (never | null);
            updating: boolean;
            /** @description Newest first. */
            changes: components["schemas"]["RatingChangeView"][];
            next: number | null;
        };
        /** @description The all-time board of characters without a ruling and with it, both as if nothing held the fight out for staff. */
        RatingPreview: {
            counted: boolean;
            reason: string;
            /** @description The fight's own characters, then those whom it moves most. Null is off the board. */
            changes: {
                character: string;
                name: string;
                before: {
                    rating: number;
                    rank: number;
                } | null;
                after: {
                    rating: number;
                    rank: number;
                } | null;
            }[];
            /** @description While the boards leave the fight out for staff, what the figures suppose. */
            supposing?: string;
            /** @description How many ratings would change in all. */
            affected: number;
        };
        ReadDto: {
            /** @description The ids of items. */
            items?: string[];
            /** @description An item's id: it and all before it. */
            through?: string;
        };
        ReadModelStatus: {
            /** @enum {string} */
            state: "catching-up" | "failing" | "live";
            error: string | null;
            projections: {
                name: string;
                version: number;
            }[];
            /** @description Store positions, as text because they can pass 2^53. */
            position: string | null;
            head: string | null;
            events: number;
            /** @description 0 when caught up; otherwise at most how stale the read models are. */
            lagSeconds: number;
            stopped: components["schemas"]["StoppedStream"][];
            /** @description The latest rebuild that was asked of this process. */
            rebuild: components["schemas"]["RebuildStatus"] | (never | null);
        };
        ReasonDto: {
            reason: string;
        };
        RebuildStatus: {
            /** @enum {string} */
            state: "failed" | "finished" | "running";
            events: number;
            /** @description From 0 to 1. */
            progress: number;
            startedAt: string;
            endedAt: string | null;
            error: string | null;
        };
        /** @description How one loser went down. */
        Recap: {
            combatant: string;
            name: string;
            status: components["schemas"]["Presence"];
            blows: {
                action: number;
                headline: string;
                text: string;
            }[];
        };
        /** @description `hash` is the head of the chain: a receipt that a player can keep, and later look for in a bundle. */
        Receipt: {
            revision: number;
            hash: string;
        };
        RegisterCharacterDto: {
            /** @description A member's id, or null for none. */
            owner?: string | null;
            /** @example Raiders */
            faction?: string | null;
            /** @example Ash */
            name: string;
            /** @example foe-journeys */
            ruleset: string;
            /**
             * @example {
             *       "level": 10,
             *       "weaponTier": 5,
             *       "armorTier": 2
             *     }
             */
            sheet: Record<string, unknown>;
        };
        Remark: {
            /** @enum {string} */
            kind: "discretion" | "unchecked" | "warning";
            rule: string;
            message: string;
        };
        /** @description A match from an earlier import. Ids last for one fight, so a fighter is known by character or by name. */
        RememberedMatch: {
            speaker: string;
            /** @enum {string} */
            role: "bystander" | "dice" | "fighter" | "gm";
            name?: string;
            character?: string;
        };
        RememberedSpeakers: {
            speakers: components["schemas"]["RememberedMatch"][];
        };
        Replay: {
            /** @enum {string} */
            view: "as-played" | "as-ruled" | "by-rules";
            action: number;
            /** @description How many actions the whole fight has. */
            actions: number;
            /** @description After `action`. */
            state: components["schemas"]["State"];
            steps: components["schemas"]["ReplayStep"][];
            /** @description The `after` of the next page, until a page reaches `action`. */
            next: number | null;
            /** @description Before the page's first step, when states were asked for. */
            start?: components["schemas"]["State"];
            /** @description How each loser went down. It comes with the page that ends the fight. */
            recap?: components["schemas"]["Recap"][];
            revision: number;
            hash: string;
        };
        ReplayStep: {
            /** @description The member who sent it, and when the server took it. */
            author?: string;
            time?: string;
            /**
             * @description Staff have hidden its post.
             * @enum {boolean}
             */
            hidden?: true;
            /**
             * @description The viewer may hide its post, or the words typed into its other fields.
             * @enum {boolean}
             */
            hideable?: true;
            /** @description What this view owes to rulings at this step, in words. */
            rulingNotes?: string[];
            /** @description The fight after it, when states were asked for. */
            state?: components["schemas"]["State"];
            action: number;
            type: string;
            actor?: string;
            /** @description The round in which it was made. */
            round: number;
            standing: components["schemas"]["Standing"];
            because?: components["schemas"]["Finding"];
            headline: string;
            /** @description One chat-ready line. */
            text: string;
            declaration: components["schemas"]["Action"];
            dice: {
                combatant: string;
                purpose: string;
                sides: number;
                faces: number[];
                source: components["schemas"]["DiceSource"];
            }[];
            /** @description The dice of the retracted action that this one redoes. */
            redrawOf?: {
                action: number;
                dice: {
                    combatant: string;
                    purpose: string;
                    sides: number;
                    faces: number[];
                    source: components["schemas"]["DiceSource"];
                }[];
            };
            values: {
                [key: string]: components["schemas"]["Value"];
            };
            arithmetic: components["schemas"]["Working"][];
            changes: {
                fact: components["schemas"]["Fact"];
                text?: string;
            }[];
            findings: components["schemas"]["Finding"][];
            /** @description Absent where there is none. */
            doubts?: components["schemas"]["AskedDoubt"][];
            remarks: components["schemas"]["Remark"][];
        };
        ReportParts: {
            /** @description Each fits one Discord message. */
            parts: string[];
        };
        RetireGameDto: {
            retired: boolean;
        };
        /** @description Those who have this role on the community's Discord server get that one here. */
        RoleMapping: {
            discordRole: string;
            /** @enum {string} */
            role: "admin" | "player" | "recorder" | "staff";
        };
        RoleMappingDto: {
            /** @example 112233445566778899 */
            discordRole: string;
            /** @enum {string} */
            role: "player" | "recorder" | "staff" | "admin";
        };
        Roll: {
            line: number;
            /** @description The index of the message that shows it. */
            message: number;
            roller: string | null;
            /** @description Null where the line does not say, or mixes dice of several sizes. */
            sides: number | null;
            /** @description The dice that count. Empty where the bot gives only a total of several. */
            faces: number[];
            /** @description As stated, or else the sum of the faces. */
            total: number | null;
            /** @description The wording that it was read by: a bot's name, or a template. */
            wording: string;
            expression?: string;
            dropped?: number[];
            /** @description The roller's comment, or the skills rolled. */
            label?: string;
            /** @description The total is a count of successes, not a sum. */
            countsSuccesses?: boolean;
            /** @description A player told it in their own words, so it rests on their word: no bot or game shows it. */
            told?: boolean;
        };
        RosterChange: {
            /** @description `name`, `owner`, `faction`, or a part of the sheet such as `traits.physical`. */
            field: string;
            before: unknown;
            after: unknown;
            /** @description It goes back to what an earlier approved sheet had, as when the file is out of date. */
            reverts: boolean;
        };
        RosterReport: {
            dryRun: boolean;
            created: number;
            updated: number;
            unchanged: number;
            failed: number;
            /** @description Such as a column that was not used. */
            warnings: string[];
            rows: components["schemas"]["RosterRow"][];
        };
        RosterRow: {
            /** @description As the spreadsheet numbers it. */
            row: number;
            name: string;
            /** @enum {string} */
            action: "create" | "error" | "unchanged" | "update";
            /** @description Null in a dry run for a character that does not exist yet. */
            id: string | null;
            /** @description Of an update. */
            changes: components["schemas"]["RosterChange"][];
            errors: {
                column: string;
                message: string;
            }[];
        };
        /** @description All that a form or a bot needs to play a game that it has never heard of. The schemas are JSON Schema. */
        RulesetDescription: {
            /** @description With everything spelled out. A part that may name entries instead has their `table`, and the whole its `ruleset`. */
            sheet: {
                [key: string]: unknown;
            };
            tables: components["schemas"]["TableDescription"][];
            secretParts: string[];
            /** @description Completes "A GM must …". Null where players can fight by themselves. */
            needsGm: string | null;
            /** @description Lost hit points go with a character into later fights. */
            harmLasts: boolean;
            /** @description One with a list of `readings` settles an unclear rule; the others are the game's own numbers. */
            houseRules: {
                [key: string]: unknown;
            };
            actions: components["schemas"]["ActionDescription"][];
            rules: {
                id: string;
                says: string;
            }[];
            id: string;
            /** @description A released rule is fixed by registering a higher version beside the old one. */
            version: number;
            name: string;
            summary: string;
            credit: string;
            /** @description A sheet to start from. */
            exampleSheet: {
                [key: string]: unknown;
            };
        };
        RulesetList: {
            rulesets: {
                id: string;
                /** @description A released rule is fixed by registering a higher version beside the old one. */
                version: number;
                name: string;
                summary: string;
                credit: string;
                /**
                 * @description It takes no new fights or characters.
                 * @enum {boolean}
                 */
                retired?: true;
            }[];
        };
        RulingAnswer: {
            changes: components["schemas"]["Change"][];
            state: components["schemas"]["State"];
            /** @description With as much of each sheet as the viewer may see. */
            decided: components["schemas"]["Decided"][];
            /** @description "a win for Ash (it was a win for Bo)" */
            result: string;
            /** @description One chat-ready line. It names no secret, whoever asks for it. */
            text: string;
            revision: number;
            hash: string;
            id: string;
            author: string;
            time: string;
            reason: string;
            dispute?: string;
            /**
             * @description It only took actions back at the table.
             * @enum {boolean}
             */
            undo?: true;
            /** @description How many actions the fight had when it was made. */
            after: number;
            /** @description What each of its answers came to. */
            settles: components["schemas"]["Settlement"][];
            outcome: {
                before: components["schemas"]["Outcome"];
                after: components["schemas"]["Outcome"];
            };
            /** @description It left the fight open from this action. */
            suspendedFrom?: number;
            reversed: boolean;
            playedOn?: components["schemas"]["PlayedOn"];
        };
        RulingDetail: {
            reversed: boolean;
            playedOn?: components["schemas"]["PlayedOn"];
            effect: components["schemas"]["RulingEffect"];
            /** @description With as much of each sheet as the viewer may see. */
            decided: components["schemas"]["Decided"][];
            /** @description "a win for Ash (it was a win for Bo)" */
            result: string;
            /** @description One chat-ready line. It names no secret, whoever asks for it. */
            text: string;
            id: string;
            author: string;
            time: string;
            reason: string;
            dispute?: string;
            /**
             * @description It only took actions back at the table.
             * @enum {boolean}
             */
            undo?: true;
            /** @description How many actions the fight had when it was made. */
            after: number;
            changes: components["schemas"]["Change"][];
            /** @description What each of its answers came to. */
            settles: components["schemas"]["Settlement"][];
            outcome: {
                before: components["schemas"]["Outcome"];
                after: components["schemas"]["Outcome"];
            };
            /** @description It left the fight open from this action. */
            suspendedFrom?: number;
        };
        RulingDto: {
            /** @description The dispute that it settles. */
            dispute?: string;
            /**
             * @description Each has a `type`: void, correct, amend, retract, declare, annul, reverse or resume.
             * @example [
             *       {
             *         "type": "correct",
             *         "action": 3
             *       }
             *     ]
             */
            changes: Record<string, unknown>[];
            /** @example Ash needed 40, not 35, so the shot missed. */
            reason: string;
        };
        /** @description What a ruling does to a fight, action by action. */
        RulingEffect: {
            before: components["schemas"]["State"];
            after: components["schemas"]["State"];
            suspendedFrom?: number;
            /** @description The first of the actions that come out differently, each with the state after it. */
            steps: {
                action: number;
                before: components["schemas"]["ReplayStep"];
                after: components["schemas"]["ReplayStep"];
            }[];
            /** @description How many come out differently in all. */
            changed: number;
        };
        RulingList: {
            rulings: {
                /** @description With as much of each sheet as the viewer may see. */
                decided: components["schemas"]["Decided"][];
                /** @description "a win for Ash (it was a win for Bo)" */
                result: string;
                /** @description One chat-ready line. It names no secret, whoever asks for it. */
                text: string;
                id: string;
                author: string;
                time: string;
                reason: string;
                dispute?: string;
                /**
                 * @description It only took actions back at the table.
                 * @enum {boolean}
                 */
                undo?: true;
                /** @description How many actions the fight had when it was made. */
                after: number;
                changes: components["schemas"]["Change"][];
                /** @description What each of its answers came to. */
                settles: components["schemas"]["Settlement"][];
                outcome: {
                    before: components["schemas"]["Outcome"];
                    after: components["schemas"]["Outcome"];
                };
                /** @description It left the fight open from this action. */
                suspendedFrom?: number;
                reversed: boolean;
                playedOn?: components["schemas"]["PlayedOn"];
                authorName: string;
            }[];
        };
        RulingPreview: {
            decided: components["schemas"]["Decided"][];
            /** @description The same as `after`. */
            state: components["schemas"]["State"];
            ratings: components["schemas"]["RatingPreview"];
            /** @description What staff would be left to do afterwards. */
            warning?: string;
            revision: number;
            hash: string;
            before: components["schemas"]["State"];
            after: components["schemas"]["State"];
            suspendedFrom?: number;
            /** @description The first of the actions that come out differently, each with the state after it. */
            steps: {
                action: number;
                before: components["schemas"]["ReplayStep"];
                after: components["schemas"]["ReplayStep"];
            }[];
            /** @description How many come out differently in all. */
            changed: number;
        };
        RulingView: {
            /** @description With as much of each sheet as the viewer may see. */
            decided: components["schemas"]["Decided"][];
            /** @description "a win for Ash (it was a win for Bo)" */
            result: string;
            id: string;
            author: string;
            time: string;
            reason: string;
            dispute?: string;
            /**
             * @description It only took actions back at the table.
             * @enum {boolean}
             */
            undo?: true;
            /** @description How many actions the fight had when it was made. */
            after: number;
            changes: components["schemas"]["Change"][];
            /** @description What each of its answers came to. */
            settles: components["schemas"]["Settlement"][];
            outcome: {
                before: components["schemas"]["Outcome"];
                after: components["schemas"]["Outcome"];
            };
            /** @description It left the fight open from this action. */
            suspendedFrom?: number;
            reversed: boolean;
            playedOn?: components["schemas"]["PlayedOn"];
            /** @description One chat-ready line. It names no secret, whoever asks for it. */
            text: string;
        };
        Seal: {
            key: string;
            publicKey: string;
            signature: string;
        };
        Season: {
            id: string;
            name: string;
            startsAt: string;
            /** @description The first moment that is no longer in it. Null while it is open-ended. */
            endsAt: string | null;
        };
        SeasonList: {
            seasons: components["schemas"]["Season"][];
        };
        SeedDto: {
            /** @example the owl flew at midnight */
            seed: string;
            /** @description Needed only by someone who acts for several sides. */
            side?: string;
        };
        SeedView: {
            /** @description Each `seed` is the words that the side gave, and empty once they are hidden. */
            sideSeeds: {
                side: string;
                seed: string;
                /** @enum {boolean} */
                hidden?: true;
            }[];
            key: string;
            nonce: string;
            commitment: string;
            /** @description How many dice have been drawn from it. */
            drawn: number;
            /** @description A fight has ended on it, so it is public, or may be. It never rolls again. */
            spent: boolean;
            seed?: string;
        };
        SetWebhookDto: {
            /** @description What you last saw of the fields that you change. If one differs now: 412. */
            was?: Record<string, unknown>;
            /** @description As copied from a Discord channel's Integrations page. */
            url: string;
        };
        /** @description What one answer of a ruling came to. */
        Settlement: {
            id: string;
            question: string;
            /** @description In the question's own words. */
            answer: string;
            source?: components["schemas"]["Source"];
            /** @description What became of each doubt that rested on it. */
            effects: string[];
        };
        ShareLink: {
            token: string;
            /** @description Opens the fight in the console, with no key. */
            link: string;
            revision: number;
            hash: string;
        };
        SheetView: {
            /** @description Counts every sheet that was put forward, from 1. */
            version: number;
            /** @enum {string} */
            status: "approved" | "pending" | "rejected" | "withdrawn";
            /** @description Without its secret parts, unless the caller may see them. */
            sheet: {
                [key: string]: unknown;
            };
            note: string | null;
            proposedBy: components["schemas"]["Named"];
            proposedAt: string;
            decidedBy: components["schemas"]["Named"] | (never | null);
            decidedAt: string | null;
            /** @description The waiting version whose changes it asks for again, after staff changed the approved sheet. */
            renews: number | null;
            /** @description Why it was rejected. */
            reason: string | null;
        };
        Shift: {
            by: number;
            margin: number;
        };
        ShownLine: {
            file?: string;
            line: number;
            time?: string;
            speaker?: string;
            text: string;
            /**
             * @description The chat client's own word, such as that someone came online. Any two honest logs differ in these.
             * @enum {boolean}
             */
            notice?: true;
            /** @enum {boolean} */
            hidden?: true;
        };
        /** @enum {string} */
        SideResult: "draw" | "loss" | "win";
        /** @description Null unless Discord sign-in is set up. The caller adds a `state` to the address. */
        SignInWays: {
            discord: {
                authorizeUrl: string;
            } | null;
        };
        SlipRate: {
            fights: number;
            actions: number;
            /** @description Findings in a hundred actions. Null with too few actions. */
            rate: number | null;
            findings: number;
            /** @description Those that left their author's side better off, and worse off. Of the rest, neither can be said. */
            forAuthor: number;
            againstAuthor: number;
        };
        SlipView: {
            encounter: string;
            title: string;
            date: string;
            action: number;
            rule: string;
            message: string;
            favours: components["schemas"]["Favour"];
        };
        /** @description Lines of a chat log. A game may have its post in one log and its roll `elsewhere`. */
        Source: {
            elsewhere?: components["schemas"]["LogLines"][];
            file?: string;
            lines: number[];
        };
        Speaker: {
            /** @enum {string} */
            how: "chosen" | "inferred" | "name" | "remembered" | "renamed" | "similar-name" | "unmatched";
            messages: number;
            rolls: number;
            speaker: string;
            /** @enum {string} */
            role: "bystander" | "dice" | "fighter" | "gm";
            /** @description A combatant's id, for the role `fighter`. */
            fighter?: string;
        };
        /**
         * @description - `played`: it counts. - `void`: it has no effect, but used up its place in the order. - `retracted`: it is as if it had never been sent. - `undetermined`: it needs a die that nobody rolled. - `moot`: the fight, or its actor's part in it, was over by then.
         * @enum {string}
         */
        Standing: "moot" | "played" | "retracted" | "undetermined" | "void";
        /** @description A fight as the public contract shows it. It holds no secret. */
        State: {
            /** @enum {string} */
            kind: "pve" | "pvp" | "sparring";
            round: number;
            turn: string | null;
            order: string[];
            awaiting: {
                action: number;
                by: string;
                from: string;
                responses: string[];
            }[];
            combatants: {
                [key: string]: components["schemas"]["CombatantState"];
            };
            winner: string | null;
            draw: boolean;
            annulled: boolean;
            over: boolean;
            /** @enum {string} */
            endedBy?: "annulled" | "called" | "declared" | "fought";
            undeterminedFrom?: number;
        };
        Status: {
            name: string;
            /** @description Absent when it lasts until a rule or the GM ends it. */
            until?: components["schemas"]["Expiry"];
            source?: string;
            /** @description How strong it is, where that varies. */
            level?: number;
            details?: {
                [key: string]: unknown;
            };
        };
        StatusState: {
            name: string;
            level?: number;
            /** @description When it ends, in words. Absent when it has no set end. */
            ends?: string;
        };
        /** @description A stream that the read models no longer follow, because of this event. */
        StoppedStream: {
            stream: string;
            revision: number;
            reason: string;
        };
        StretchDto: {
            /**
             * @description The file's name, which may give its date.
             * @example 2026-03-14.log
             */
            name?: string;
            /**
             * @description By default it is detected.
             * @enum {string}
             */
            format?: "second-life" | "second-life-window" | "mirc" | "hexchat" | "irssi" | "weechat" | "znc" | "irc" | "minecraft" | "discord-json" | "discord-text" | "discord-csv" | "discord-paste" | "forum";
            /**
             * @description For dates such as 03/04/2025.
             * @enum {string}
             */
            dateOrder?: "day-first" | "month-first";
            /** @description A log that was sent to /v1/imports/logs. */
            id?: string;
            /**
             * @description Instead of an id: the log itself.
             * @example [21:03] <Dice> Ash rolls 1d100: 62
             */
            text?: string;
            /** @description The fight's first line. */
            from?: number;
            /** @description The fight's last line. */
            to?: number;
            /** @description Added to this log's times before merging. */
            shiftMinutes?: number;
        };
        SubmissionDraft: {
            /** @description What the opponent will be told that the sender changed or chose. */
            disclosures: string[];
            /** @description In the order given, each under a name of its own. */
            logs: {
                /** @enum {string} */
                format: "discord-csv" | "discord-json" | "discord-paste" | "discord-text" | "forum" | "hexchat" | "irc" | "irssi" | "minecraft" | "mirc" | "second-life" | "second-life-window" | "unknown" | "weechat" | "znc";
                name: string;
                /** @description SHA-256, in hex, of the file exactly as it was given. */
                digest: string;
            }[];
            /** @description The ids of those who open the fight, in order. The rest come in by a `join`. */
            combatants: string[];
            actions: components["schemas"]["DraftedAction"][];
            /** @description The open ones first, and of those the weightiest. */
            questions: components["schemas"]["Question"][];
            warnings: components["schemas"]["Warning"][];
            /** @description Lines that look like a roll and were not read as one. */
            unreadRolls: components["schemas"]["Place"][];
            speakers: components["schemas"]["Speaker"][];
            lines: components["schemas"]["ChosenLine"][];
            /** @description As played, after the last action. */
            state: components["schemas"]["State"];
            /** @description When the last action was posted, if the log gives a date. */
            playedAt?: string;
            basis: components["schemas"]["DraftBasis"];
            /** @description The report that the recorded fight will have. */
            audit: components["schemas"]["AuditReport"];
            /** @description The fight file that is recorded. */
            fight: {
                [key: string]: unknown;
            };
            /** @description The same with its sheets, health and house rules written out, for `encounter-log audit`. */
            standalone: {
                [key: string]: unknown;
            };
            /** @description For `If-Match`, to record this draft and no other. */
            digest: string;
        };
        SubmissionDto: {
            logs: components["schemas"]["StretchDto"][];
            /** @description A fight file without its actions. */
            fight: Record<string, unknown>;
            speakers?: components["schemas"]["MatchDto"][];
            /** @description The chosen answer, by question id. */
            answers?: Record<string, unknown>;
            /** @description By a drafted action's key, the actions that take its place. */
            edits?: Record<string, unknown>;
            /** @description Opens a dispute along with the fight. */
            complaint?: components["schemas"]["ComplaintDto"];
        };
        SubmittedFight: {
            /** @description The dispute that the complaint opened. */
            dispute?: string;
            revision: number;
            hash: string;
            id: string;
            /** @description Rulings applied. */
            state: components["schemas"]["State"];
            title?: string;
            tags: string[];
            ruleset: string;
            rulesetVersion: number;
            engineVersion: number;
            options: {
                [key: string]: unknown;
            };
            mode: components["schemas"]["Mode"];
            dice: components["schemas"]["DiceSource"];
            public: boolean;
            shared: boolean;
            imported: boolean;
            /** @description One of its players sent in the log that it was read from. */
            submitted: boolean;
            /** @description How many copies of that log other players have added. */
            copies: number;
            confirmation: components["schemas"]["Confirmation"];
            openedBy: string;
            openedAt: string;
            /** @description The date that it was given, if it was played elsewhere. */
            playedAt?: string;
            endedAt?: string;
            actions: number;
            rulings: number;
            /** @description A ruling left it open from this action: staff must declare a result or resume play. */
            suspendedFrom?: number;
            /** @description In the order in which they entered, each with as much of their sheet as the viewer may see. */
            combatants: components["schemas"]["Entrant"][];
            seeds: components["schemas"]["SeedView"][];
            /** @description What staff have hidden, and why. */
            hidings: components["schemas"]["HidingView"][];
            you: {
                plays: boolean;
                runs: boolean;
                judges: boolean;
                undoes: boolean;
                shares: boolean;
                confirms: boolean;
                /** @description They may add their own copy of its log. */
                copies: boolean;
                /** @description Why someone on staff has only a player's powers here. */
                recusal?: string;
                actsFor: string[];
            };
        };
        Sweep: {
            streams: number;
            events: number;
            /** @description The first bad event of each broken stream. */
            damage: {
                stream: string;
                revision: number;
                reason: string;
            }[];
        };
        TableDescription: {
            id: string;
            summary: string;
            /** @description The parts of a sheet that may name its entries. */
            parts: string[];
            /** @description The fields of an entry that a sheet may set for itself. */
            own: string[];
            schema: {
                [key: string]: unknown;
            };
        };
        TableEditsDto: {
            /**
             * @description Whole entries to add or replace. To rename one, give the name that it had as `was`.
             * @example [
             *       {
             *         "entry": {
             *           "name": "Steady Aim",
             *           "ap": 2,
             *           "needed": 40
             *         },
             *         "was": "Aim"
             *       }
             *     ]
             */
            set?: Record<string, unknown>[];
            /** @description Names. Sheets that have one of them keep it. */
            remove?: string[];
        };
        TableHistory: {
            /** @description Newest first. */
            changes: components["schemas"]["HistoryItem"][];
            next: number | null;
        };
        TableList: {
            ruleset: string;
            /** @description Of all the game's tables together. */
            revision: number;
            tables: components["schemas"]["TableView"][];
        };
        /** @description Its `revision` is the one that it was worked out from. */
        TablePreview: {
            unchanged: number;
            failed: number;
            changes: components["schemas"]["PreviewedChange"][];
            revision: number;
            added: number;
            changed: number;
            removed: number;
            warnings: string[];
        };
        TableRevised: {
            revision: number;
            added: number;
            changed: number;
            removed: number;
            warnings: string[];
        };
        TableUses: {
            counts: {
                differs: number;
                named: number;
                removed: number;
                same: number;
            };
            /** @description Those that need a look come first. */
            uses: {
                part: string;
                table: string;
                /** @description As the table has it now, and as the sheet does. */
                name: string;
                written: string;
                /**
                 * @description `named` and `removed` are named on the sheet. `same` and `differs` are spelled out there, and follow no change.
                 * @enum {string}
                 */
                how: "differs" | "named" | "removed" | "same";
                /** @description From the sheet's value to the table's. */
                differences: components["schemas"]["FieldChange"][];
                character: components["schemas"]["Named"];
            }[];
            next: number | null;
        };
        TableView: {
            /** @description By name, the removed ones too. */
            entries: {
                entry: components["schemas"]["Entry"];
                /** @description Its earlier and later names. Each goes on meaning this entry. */
                otherNames: string[];
                /** @description Sheets that name it keep it, and no other may take it up. */
                removed: boolean;
            }[];
            id: string;
            summary: string;
            /** @description The parts of a sheet that may name its entries. */
            parts: string[];
            /** @description The fields of an entry that a sheet may set for itself. */
            own: string[];
            schema: {
                [key: string]: unknown;
            };
        };
        TagDto: {
            /** @example Salt War */
            tag: string;
        };
        TagList: {
            /** @description The most recently used first. */
            tags: string[];
        };
        TemplateTrial: {
            /** @description Each line of the sample, with the roll that the template finds in it. */
            lines: components["schemas"]["TriedLine"][];
        };
        TemplateTrialDto: {
            /** @example {roller} rolls {faces} out of {sides} */
            template: string;
            /** @example [20:06]  Dice HUD: Ash rolls 62 out of 100 */
            sample: string;
        };
        Templates: {
            templates: string[];
        };
        TemplatesDto: {
            /** @description What you last saw of the fields that you change. If one differs now: 412. */
            was?: Record<string, unknown>;
            /**
             * @example [
             *       "{roller} rolls {faces} out of {sides}"
             *     ]
             */
            templates: string[];
        };
        ThreadEntry: {
            /** @description From 1. */
            number: number;
            /** @enum {string} */
            kind: "appealed" | "assigned" | "message" | "opened" | "rejected" | "upheld" | "withdrawn";
            author: components["schemas"]["Named"];
            time: string;
            /** @description Null where nothing was said, or staff have hidden it. */
            text: string | null;
            hidden: boolean;
            onBehalfOf: string | null;
            /** @description Of an `assigned` entry: null when the dispute was handed back. */
            assignee: components["schemas"]["Named"] | (never | null);
            /** @description Of an `upheld` entry, when a ruling settled the dispute. */
            ruling: string | null;
        };
        Timeline: {
            /** @description Newest first. */
            entries: components["schemas"]["TimelineEntry"][];
            next: number | null;
        };
        TimelineEntry: {
            /** @enum {string} */
            type: "fight" | "healing";
            at: string;
            encounter?: string;
            /** @enum {string} */
            outcome?: "draw" | "loss" | "win";
            reason?: string;
            after: components["schemas"]["Condition"];
        };
        /** @description What a token is good for, told to whoever holds it. */
        TokenView: {
            /** @enum {string} */
            kind: "joining-link";
        } | {
            /** @enum {string} */
            kind: "waiting";
            name: string;
        } | {
            /** @enum {string} */
            kind: "invitation" | "new-key";
            member: string;
            name: string;
        };
        TrackerView: {
            combatants: components["schemas"]["CombatantSummary"][];
            id: string;
            revision: number;
            actions: number;
            over: boolean;
            winner: string | null;
            /** @enum {string} */
            kind: "pve" | "pvp" | "sparring";
            round: number;
            turn: string | null;
            order: string[];
        };
        TrialDto: {
            /** @description The text of a game file. */
            definition: string;
            /** @description By default, the game's example twice. */
            sheets?: [
                Record<string, unknown>,
                Record<string, unknown>
            ];
            /** @description The same seed gives the same fight. By default, 1. */
            seed?: number;
        };
        TrialFight: {
            seed: number;
            /** @description A line for each action, as a bot would tell it. */
            lines: string[];
            outcome: string;
        };
        TriedLine: {
            text: string;
            roll: {
                roller: string | null;
                /** @description Null where the line does not say, or mixes dice of several sizes. */
                sides: number | null;
                /** @description The dice that count. Empty where the bot gives only a total of several. */
                faces: number[];
                /** @description As stated, or else the sum of the faces. */
                total: number | null;
            } | null;
        };
        UndoDto: {
            /** @description If another action is the last, the answer is 409. */
            action?: number;
            /** @example Wrong target. */
            reason?: string;
        };
        Unread: {
            unread: number;
        };
        UnreadLine: {
            line: number;
            reason: string;
            text: string;
        };
        UnreviewedFight: {
            encounter: string;
            title: string | null;
            ruleset: string;
            date: string;
            combatants: {
                id: string;
                name: string;
                side: string;
            }[];
            /** @description The first that decides it. */
            finding: {
                action: number;
                rule: string;
                message: string;
            };
            /** @description This is what keeps it out of the boards. */
            held: boolean;
            /** @description An open dispute about it, which is where staff settle it. */
            dispute?: string;
            /** @description Why the caller must leave it to someone else on staff. */
            recusal?: string;
        };
        UnreviewedList: {
            /** @description Newest first. */
            fights: components["schemas"]["UnreviewedFight"][];
            /** @description The `after` of the next page. A page can be short, or empty, and still have one. */
            next: string | null;
        };
        /** @description One whole command, for someone who is following a fight. */
        Update: {
            /**
             * @description `state` is where a new reader starts; `changed` is a seed, a hidden post, or a change in who may read.
             * @enum {string}
             */
            kind: "action" | "changed" | "opened" | "ruling" | "state";
            time: string;
            actions: number;
            state: components["schemas"]["State"];
            step?: components["schemas"]["ReplayStep"];
            /** @description On an action too, when it was staff's way of resuming play. */
            ruling?: components["schemas"]["RulingView"];
            revision: number;
            hash: string;
        };
        UpdateCharacterDto: {
            /** @description A member's id, or null for none. */
            owner?: string | null;
            /** @example Raiders */
            faction?: string | null;
            /** @example Ash the Grey */
            name?: string;
        };
        UpdateMemberDto: {
            /** @description What you last saw of the fields that you change. If one differs now: 412. */
            was?: Record<string, unknown>;
            name?: string;
            /** @enum {string} */
            role?: "player" | "recorder" | "staff" | "admin";
        };
        UpdateSeasonDto: {
            /** @description What you last saw of the fields that you change. If one differs now: 412. */
            was?: Record<string, unknown>;
            name?: string;
            /**
             * @description A date with the year first, and perhaps a time.
             * @example 2026-03-14
             */
            startsAt?: string;
            /**
             * @description A date with the year first, and perhaps a time. A date alone takes in the whole of that day. Null leaves it open.
             * @example 2026-03-14
             */
            endsAt?: string | null;
        };
        UpdateSettingsDto: {
            /** @description What you last saw of the fields that you change. If one differs now: 412. */
            was?: Record<string, unknown>;
            /** @example The Salt Flats */
            name?: string;
            /** @example 7 */
            disputeWindowDays?: number;
            /** @description Hold a fight that a breach decided out of the boards, until staff have looked at it. */
            holdUnreviewed?: boolean;
            /** @description Let anyone read the boards and the feed of results, and put a board on another site. */
            publicBoards?: boolean;
        };
        /** @description One thing on a sheet that a table has too. */
        Use: {
            part: string;
            table: string;
            /** @description As the table has it now, and as the sheet does. */
            name: string;
            written: string;
            /**
             * @description `named` and `removed` are named on the sheet. `same` and `differs` are spelled out there, and follow no change.
             * @enum {string}
             */
            how: "differs" | "named" | "removed" | "same";
            /** @description From the sheet's value to the table's. */
            differences: components["schemas"]["FieldChange"][];
        };
        Value: boolean | string | number;
        Verification: {
            sound: boolean;
            /** @description The first event that fails. With no `revision`, the fault is not in any one event. */
            failure?: {
                revision?: number;
                reason: string;
            };
            events: number;
            seals: number;
            /** @description The public keys that signed it. */
            keys: string[];
            dice: {
                checked: number;
                unrevealed: number;
                reported: number;
            };
            /** @description How many follow from the rules. */
            actions: number;
            rulings: number;
            /** @description The community's own game, where the bundle carries one. `digest` is the SHA-256 of its file. */
            game?: {
                id: string;
                version: number;
                digest: string;
            };
            /** @description The result, in words. */
            outcome?: string;
            /** @description The actions that were recorded as breaking a rule, and that still count. A sound record may be of an unfair fight. */
            breaches: number[];
            /** @description The open questions about how its log was read. They count against nobody. */
            doubts: {
                question: string;
                source?: components["schemas"]["Source"];
                action: number;
            }[];
            /** @description What could not be checked, in words. */
            unchecked: string[];
        };
        VisibilityDto: {
            public: boolean;
        };
        /** @description The condition in which a combatant enters a fight. */
        Vitals: {
            /** @description Null in a game without hit points. */
            hp: number | null;
            maxHp: number | null;
            resources: {
                [key: string]: number;
            };
            /** @description What each resource holds when it is full. */
            capacity: {
                [key: string]: number;
            };
            wounds: {
                [key: string]: number;
            };
            tallies: {
                [key: string]: number;
            };
            statuses: components["schemas"]["Status"][];
            /** @description Statuses that the state also shows as a true or false of their own. */
            flags: string[];
        };
        /** @description Something in the log itself that should make staff look twice. It is a suspicion, never a finding. */
        Warning: {
            /** @enum {string} */
            code: "ambiguous-dates" | "edited-after-roll" | "extra-rolls" | "guessed-encoding" | "impossible-face" | "logs-differ" | "lost-colour-codes" | "message-count" | "missing-embeds" | "newest-first" | "no-rolls" | "not-on-a-sheet" | "not-the-dice-bot" | "numbered-by-message" | "rigged-expression" | "roll-without-result" | "typed-rolls" | "uncertain-order" | "unclosed-quote" | "unread-lines" | "wrong-total";
            message: string;
            places: components["schemas"]["Place"][];
        };
        WebhookTest: {
            delivered: boolean;
            reason: string | null;
        };
        WebhookView: {
            /** @description Of the URL, whose rest is a secret and is never shown again. Null when there is no webhook. */
            host: string | null;
            since: string | null;
            /** @description When the present address was set. It stands for the address in a change's `was`. */
            setAt: string | null;
            /** @description The address was refused. Announcements are kept until another is set. */
            stopped: boolean;
            lastSentAt: string | null;
            /** @description Cleared by the next delivery. */
            lastFailure: {
                time: string;
                reason: string;
                retryAt: string | null;
            } | null;
        };
        /** @description A value with its arithmetic. */
        Working: {
            name: string;
            /** @description What the fight went on from. */
            value: components["schemas"]["Value"];
            rule: string;
            why: string;
            /** @description What the rules give, when the fight went on from something else. */
            expected?: components["schemas"]["Value"];
            /**
             * @description Staff set it.
             * @enum {boolean}
             */
            amended?: true;
            /** @description With `expected`, in the game's words: "the roll needed claimed as 35". */
            told?: string;
        };
    };
    responses: {
        /** @description An RFC 9457 problem document, or its `detail` alone for a client that prefers plain text. */
        Refusal: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
                "text/plain": string;
            };
        };
    };
    parameters: {
        /** @description Any text of your own. Sending the same request with it again gets the first answer. */
        IdempotencyKey: string;
    };
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    HealthController_live: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                    };
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    HealthController_ready: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                    };
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    MetricsController_text: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    ProjectionsController_status: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReadModelStatus"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    ProjectionsController_rebuild: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Accepted */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReadModelStatus"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    BackupsController_status: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BackupStatus"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    MembersController_me: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Me"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    MembersController_issueKey: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["IssueKeyDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IssuedKey"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    MembersController_revokeOwnKey: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MemberView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    MembersController_unlink: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                network: string;
                account: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MemberView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    MembersController_accept: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AcceptInvitationDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IssuedKey"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    MembersController_list: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MemberList"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    MembersController_add: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AddMemberDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InvitedMember"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    MembersController_remove: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MemberView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    MembersController_update: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UpdateMemberDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MemberView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    MembersController_inviteAgain: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InvitedMember"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    MembersController_revokeKey: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MemberView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    ErasureController_download: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MemberData"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    ErasureController_preview: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErasurePreview"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    ErasureController_erase: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MemberView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    JoiningController_inviteList: {
        parameters: {
            query?: {
                /** @description Checks every row and invites nobody. */
                dryRun?: boolean;
                /** @description Only if the guess is wrong. */
                encoding?: string;
            };
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "text/csv": string;
                "text/plain": string;
            };
        };
        responses: {
            /** @description A dry run: nothing was stored. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InvitationList"];
                    "text/csv": string;
                };
            };
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InvitationList"];
                    "text/csv": string;
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    JoiningController_describe: {
        parameters: {
            query?: never;
            header: {
                /** @description What follows `#token=` in the link. */
                "X-Invitation-Token": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TokenView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    JoiningController_view: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JoiningView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    JoiningController_open: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["JoiningLinkDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JoiningView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    JoiningController_close: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JoiningView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    JoiningController_ask: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AskToJoinDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JoinTicket"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    JoiningController_approve: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JoiningView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    JoiningController_decline: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JoiningView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    DiscordSignInController_ways: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignInWays"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    DiscordSignInController_signIn: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DiscordCodeDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IssuedKey"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    DiscordSignInController_link: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DiscordCodeDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MemberView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    DiscordSignInController_roles: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DiscordRoles"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    DiscordSignInController_mapRoles: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DiscordRolesDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DiscordRoles"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    CommunityController_settings: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CommunitySettings"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    CommunityController_update: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UpdateSettingsDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CommunitySettings"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    CommunityController_inForce: {
        parameters: {
            query?: {
                /** @description A date with the year first, and perhaps a time. A fight's date. By default, now. */
                at?: string;
            };
            header?: never;
            path: {
                ruleset: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HouseRulesInForce"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    CommunityController_setHouseRules: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                ruleset: string;
            };
            cookie?: never;
        };
        /** @description House rules by name. `{}` goes back to the game's own. */
        requestBody: {
            content: {
                "application/json": {
                    [key: string]: unknown;
                };
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CommunitySettings"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    CommunityController_changeHouseRules: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                ruleset: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChangeHouseRulesDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CommunitySettings"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    SearchController_search: {
        parameters: {
            query?: {
                /** @description A date with the year first, and perhaps a time. */
                from?: string;
                /** @description A date with the year first, and perhaps a time. */
                to?: string;
                /** @description Words, or "a phrase", in the title, the names or the posts. */
                q?: string;
                /** @description A character's id. */
                character?: string;
                /** @description Another character who must be in it too. */
                opponent?: string;
                /** @description A member's id, or `me`. */
                player?: string;
                tag?: string;
                ruleset?: string;
                kind?: "pvp" | "pve" | "sparring";
                /** @description `finished` is won or drawn. */
                result?: "unfinished" | "finished" | "won" | "draw" | "annulled";
                dispute?: "none" | "open" | "upheld" | "rejected" | "withdrawn";
                /** @description What became of the complaint, appeal and all. */
                complaint?: "open" | "upheld" | "rejected" | "overturned" | "withdrawn";
                /** @description Whether the audit has findings. */
                findings?: boolean;
                /** @description The `next` of the page before. */
                after?: number;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EncounterList"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    PlayController_open: {
        parameters: {
            query?: {
                /** @description By default it is detected. */
                encoding?: string;
            };
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @default 1 */
                    format?: number;
                    /** Format: line */
                    title?: string;
                    /** Format: line */
                    ruleset: string;
                    /** @description By default, the newest. */
                    rulesetVersion?: number;
                    /** @description Of the rules that every game has. By default, the newest. */
                    engineVersion?: number;
                    /** @description The text of the game's file, where the game is a community's own. */
                    definition?: string;
                    /**
                     * @description House rules.
                     * @default {}
                     */
                    options?: {
                        [key: string]: unknown;
                    };
                    /**
                     * @default pvp
                     * @enum {string}
                     */
                    kind?: "pvp" | "pve" | "sparring";
                    /**
                     * Format: date-time
                     * @description When the fight ended.
                     */
                    playedAt?: string;
                    /** @enum {string} */
                    mode?: "enforce" | "record";
                    /** @enum {string} */
                    dice?: "server" | "reported";
                    public?: boolean;
                    /** @description By table, the entries that sheets in this file may name. */
                    tables?: {
                        [key: string]: unknown;
                    };
                    combatants: {
                        /**
                         * Format: line
                         * @description What actions call this combatant.
                         */
                        id: string;
                        /** Format: line */
                        name?: string;
                        /**
                         * Format: line
                         * @description By default, a side of their own.
                         */
                        side?: string;
                        /** @default false */
                        npc?: boolean;
                        /** Format: point */
                        at?: [
                            number,
                            number
                        ];
                        /** Format: sheet */
                        sheet?: {
                            [key: string]: unknown;
                        };
                        /**
                         * Format: line
                         * @description A registered character, who brings a name and a sheet.
                         */
                        character?: string;
                        /**
                         * Format: line
                         * @description The member who may act for them.
                         */
                        owner?: string;
                        /** Format: line */
                        faction?: string;
                        /** @description Whether a character starts as earlier fights left them. */
                        carry?: boolean;
                        /** @description What earlier fights have cost them. */
                        toll?: {
                            /** @default 0 */
                            damage?: number;
                            /** @default {} */
                            used?: {
                                [key: string]: number;
                            };
                            /** @default {} */
                            wounds?: {
                                [key: string]: number;
                            };
                            /** @default [] */
                            statuses?: string[];
                        };
                    }[];
                    actions?: unknown[];
                };
                "application/yaml": {
                    /** @default 1 */
                    format?: number;
                    /** Format: line */
                    title?: string;
                    /** Format: line */
                    ruleset: string;
                    /** @description By default, the newest. */
                    rulesetVersion?: number;
                    /** @description Of the rules that every game has. By default, the newest. */
                    engineVersion?: number;
                    /** @description The text of the game's file, where the game is a community's own. */
                    definition?: string;
                    /**
                     * @description House rules.
                     * @default {}
                     */
                    options?: {
                        [key: string]: unknown;
                    };
                    /**
                     * @default pvp
                     * @enum {string}
                     */
                    kind?: "pvp" | "pve" | "sparring";
                    /**
                     * Format: date-time
                     * @description When the fight ended.
                     */
                    playedAt?: string;
                    /** @enum {string} */
                    mode?: "enforce" | "record";
                    /** @enum {string} */
                    dice?: "server" | "reported";
                    public?: boolean;
                    /** @description By table, the entries that sheets in this file may name. */
                    tables?: {
                        [key: string]: unknown;
                    };
                    combatants: {
                        /**
                         * Format: line
                         * @description What actions call this combatant.
                         */
                        id: string;
                        /** Format: line */
                        name?: string;
                        /**
                         * Format: line
                         * @description By default, a side of their own.
                         */
                        side?: string;
                        /** @default false */
                        npc?: boolean;
                        /** Format: point */
                        at?: [
                            number,
                            number
                        ];
                        /** Format: sheet */
                        sheet?: {
                            [key: string]: unknown;
                        };
                        /**
                         * Format: line
                         * @description A registered character, who brings a name and a sheet.
                         */
                        character?: string;
                        /**
                         * Format: line
                         * @description The member who may act for them.
                         */
                        owner?: string;
                        /** Format: line */
                        faction?: string;
                        /** @description Whether a character starts as earlier fights left them. */
                        carry?: boolean;
                        /** @description What earlier fights have cost them. */
                        toll?: {
                            /** @default 0 */
                            damage?: number;
                            /** @default {} */
                            used?: {
                                [key: string]: number;
                            };
                            /** @default {} */
                            wounds?: {
                                [key: string]: number;
                            };
                            /** @default [] */
                            statuses?: string[];
                        };
                    }[];
                    actions?: unknown[];
                };
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    /** @description The fight's revision, in quotes. */
                    ETag?: string;
                    /** @description The hash of its last event. */
                    "X-Receipt"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OpenedFight"];
                    "text/plain": string;
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    PlayController_act: {
        parameters: {
            query?: {
                /** @description The most that its chat line may take. */
                bytes?: number;
            };
            header?: {
                /** @description The revision that you last saw. If the fight has moved on, the answer is 412. */
                "If-Match"?: string;
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        /** @description Its fields depend on its type and its game: see `GET /v1/rulesets/{id}`. */
        requestBody: {
            content: {
                "application/json": {
                    type: string;
                    actor?: string;
                } & {
                    [key: string]: unknown;
                };
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    /** @description The fight's revision, in quotes. */
                    ETag?: string;
                    /** @description The hash of its last event. */
                    "X-Receipt"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ActionAnswer"];
                    "text/plain": string;
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    PlayController_addSeed: {
        parameters: {
            query?: never;
            header?: {
                /** @description The token of the fight's share link. */
                "X-Share-Token"?: string;
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SeedDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EncounterView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    PlayController_confirm: {
        parameters: {
            query?: never;
            header?: {
                /** @description The token of the fight's share link. */
                "X-Share-Token"?: string;
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EncounterView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    PlayController_moves: {
        parameters: {
            query?: {
                /** @description The token of the fight's share link. Or send `X-Share-Token`. */
                share?: string;
            };
            header?: {
                /** @description The token of the fight's share link. */
                "X-Share-Token"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Moves"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    PlayController_odds: {
        parameters: {
            query?: never;
            header?: {
                /** @description The token of the fight's share link. */
                "X-Share-Token"?: string;
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        /** @description An action, or `{ action, response }` to choose the answer that an opposed attack would get. */
        requestBody: {
            content: {
                "application/json": {
                    [key: string]: unknown;
                };
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Odds"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    HudController_menu: {
        parameters: {
            query?: {
                /** @description By default, the fight that you are in. */
                fight?: string;
                /** @description As a button's path gives it. */
                picks?: string;
                /** @description The first button to show. */
                from?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    ReplayController_get: {
        parameters: {
            query?: {
                /** @description The token of the fight's share link. Or send `X-Share-Token`. */
                share?: string;
            };
            header?: {
                /** @description The token of the fight's share link. */
                "X-Share-Token"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    /** @description The fight's revision, in quotes. */
                    ETag?: string;
                    /** @description The hash of its last event. */
                    "X-Receipt"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EncounterView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    SharingController_setPublic: {
        parameters: {
            query?: never;
            header?: {
                /** @description The token of the fight's share link. */
                "X-Share-Token"?: string;
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["VisibilityDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EncounterView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    ReplayController_events: {
        parameters: {
            query?: {
                /** @description The token of the fight's share link. Or send `X-Share-Token`. */
                share?: string;
                /** @description The last revision that you have. */
                after?: number;
                /** @description By default, 1,000. */
                limit?: number;
            };
            header?: {
                /** @description The token of the fight's share link. */
                "X-Share-Token"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventPage"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    ReplayController_replay: {
        parameters: {
            query?: {
                /** @description The token of the fight's share link. Or send `X-Share-Token`. */
                share?: string;
                /** @description By default, `as-ruled`. */
                view?: "as-ruled" | "as-played" | "by-rules";
                /** @description Stop after this action. 0 is the opening. */
                action?: number;
                /** @description Start the page after this action. */
                after?: number;
                /** @description Steps in a page. By default, 200. */
                limit?: number;
                /** @description Give each step the state after it. */
                states?: "true" | "false";
            };
            header?: {
                /** @description The token of the fight's share link. */
                "X-Share-Token"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Replay"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    ReplayController_recap: {
        parameters: {
            query?: {
                /** @description The token of the fight's share link. Or send `X-Share-Token`. */
                share?: string;
                /** @description By default, `as-ruled`. */
                view?: "as-ruled" | "as-played" | "by-rules";
            };
            header?: {
                /** @description The token of the fight's share link. */
                "X-Share-Token"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        recap: components["schemas"]["Recap"][];
                    };
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    ReplayController_comparison: {
        parameters: {
            query?: {
                /** @description The token of the fight's share link. Or send `X-Share-Token`. */
                share?: string;
            };
            header?: {
                /** @description The token of the fight's share link. */
                "X-Share-Token"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Comparison"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    ReplayController_audit: {
        parameters: {
            query?: {
                /** @description The token of the fight's share link. Or send `X-Share-Token`. */
                share?: string;
            };
            header?: {
                /** @description The token of the fight's share link. */
                "X-Share-Token"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AuditReport"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    ReplayController_file: {
        parameters: {
            query?: {
                /** @description The token of the fight's share link. Or send `X-Share-Token`. */
                share?: string;
                format?: "json" | "yaml";
            };
            header?: {
                /** @description The token of the fight's share link. */
                "X-Share-Token"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        [key: string]: unknown;
                    };
                    "application/yaml": string;
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    ReplayController_log: {
        parameters: {
            query?: {
                /** @description The token of the fight's share link. Or send `X-Share-Token`. */
                share?: string;
            };
            header?: {
                /** @description The token of the fight's share link. */
                "X-Share-Token"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["QuotationView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    FollowController_live: {
        parameters: {
            query?: {
                /** @description The token of the fight's share link. Or send `X-Share-Token`. */
                share?: string;
                /** @description The last revision that you have. */
                after?: number;
            };
            header?: {
                /** @description The token of the fight's share link. */
                "X-Share-Token"?: string;
                /** @description The id of the last event that you have. */
                "Last-Event-ID"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Server-sent events. The schema is that of each event's `data`. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": components["schemas"]["Update"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    FollowController_tracker: {
        parameters: {
            query?: {
                /** @description The token of the fight's share link. Or send `X-Share-Token`. */
                share?: string;
            };
            header?: {
                /** @description The token of the fight's share link. */
                "X-Share-Token"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TrackerView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    SharingController_share: {
        parameters: {
            query?: never;
            header?: {
                /** @description The token of the fight's share link. */
                "X-Share-Token"?: string;
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ShareLink"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    SharingController_unshare: {
        parameters: {
            query?: never;
            header?: {
                /** @description The token of the fight's share link. */
                "X-Share-Token"?: string;
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EncounterView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    TagsController_list: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TagList"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    TagsController_add: {
        parameters: {
            query?: never;
            header?: {
                /** @description The token of the fight's share link. */
                "X-Share-Token"?: string;
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TagDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EncounterView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    TagsController_remove: {
        parameters: {
            query: {
                tag: string;
            };
            header?: {
                /** @description The token of the fight's share link. */
                "X-Share-Token"?: string;
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EncounterView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    RulingsController_list: {
        parameters: {
            query?: {
                /** @description The token of the fight's share link. Or send `X-Share-Token`. */
                share?: string;
            };
            header?: {
                /** @description The token of the fight's share link. */
                "X-Share-Token"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RulingList"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    RulingsController_make: {
        parameters: {
            query?: never;
            header?: {
                /** @description The revision that you last saw. If the fight has moved on, the answer is 412. */
                "If-Match"?: string;
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RulingDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    /** @description The fight's revision, in quotes. */
                    ETag?: string;
                    /** @description The hash of its last event. */
                    "X-Receipt"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RulingAnswer"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    RulingsController_undo: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UndoDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    /** @description The fight's revision, in quotes. */
                    ETag?: string;
                    /** @description The hash of its last event. */
                    "X-Receipt"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RulingAnswer"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    RulingsController_preview: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PreviewDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RulingPreview"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    RulingsController_get: {
        parameters: {
            query?: {
                /** @description The token of the fight's share link. Or send `X-Share-Token`. */
                share?: string;
            };
            header?: {
                /** @description The token of the fight's share link. */
                "X-Share-Token"?: string;
            };
            path: {
                id: string;
                ruling: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RulingDetail"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    HidingController_hide: {
        parameters: {
            query?: never;
            header?: {
                /** @description The token of the fight's share link. */
                "X-Share-Token"?: string;
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["HidePostDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        revision: number;
                        hash: string;
                        action: number;
                    };
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    HidingController_hideLine: {
        parameters: {
            query?: never;
            header?: {
                /** @description The token of the fight's share link. */
                "X-Share-Token"?: string;
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["HideLineDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        revision: number;
                        hash: string;
                        line: number;
                    };
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    HidingController_hideTitle: {
        parameters: {
            query?: never;
            header?: {
                /** @description The token of the fight's share link. */
                "X-Share-Token"?: string;
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["HidingDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    HidingController_hideSeed: {
        parameters: {
            query?: never;
            header?: {
                /** @description The token of the fight's share link. */
                "X-Share-Token"?: string;
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["HideSeedDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        revision: number;
                        hash: string;
                        side: string;
                    };
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    HidingController_hideReason: {
        parameters: {
            query?: never;
            header?: {
                /** @description The token of the fight's share link. */
                "X-Share-Token"?: string;
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["HideReasonDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        revision: number;
                        hash: string;
                        ruling: string;
                    };
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    EvidenceController_bundle: {
        parameters: {
            query?: {
                /** @description The token of the fight's share link. Or send `X-Share-Token`. */
                share?: string;
                /** @description `false` leaves out even the secrets that you may see. */
                secrets?: "true" | "false";
                /** @description `false` leaves out the title, the posts and the reasons. */
                text?: "true" | "false";
            };
            header?: {
                /** @description The token of the fight's share link. */
                "X-Share-Token"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Bundle"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    EvidenceController_verification: {
        parameters: {
            query?: {
                /** @description The token of the fight's share link. Or send `X-Share-Token`. */
                share?: string;
            };
            header?: {
                /** @description The token of the fight's share link. */
                "X-Share-Token"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Verification"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    EvidenceController_report: {
        parameters: {
            query?: {
                /** @description The token of the fight's share link. Or send `X-Share-Token`. */
                share?: string;
                /** @description By default, `markdown`. */
                format?: "markdown" | "bbcode";
            };
            header?: {
                /** @description The token of the fight's share link. */
                "X-Share-Token"?: string;
            };
            path: {
                id: string;
                ruling: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    EvidenceController_reportInParts: {
        parameters: {
            query?: {
                /** @description The token of the fight's share link. Or send `X-Share-Token`. */
                share?: string;
                /** @description By default, `markdown`. */
                format?: "markdown" | "bbcode";
            };
            header?: {
                /** @description The token of the fight's share link. */
                "X-Share-Token"?: string;
            };
            path: {
                id: string;
                ruling: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReportParts"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    EvidenceController_keys: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PublicKeys"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    EvidenceController_sweep: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Sweep"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    RulesetsController_list: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RulesetList"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    RulesetsController_get: {
        parameters: {
            query?: {
                /** @description By default, the newest. */
                version?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RulesetDescription"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    GamesController_list: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OwnGameList"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    GamesController_publish: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PublishGameDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OwnGameView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    GamesController_view: {
        parameters: {
            query?: {
                /** @description By default, the newest. */
                version?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OwnGameView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    GamesController_remove: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OwnGameList"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    GamesController_retire: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RetireGameDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OwnGameView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    GamesController_check: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DefinitionDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameCheckView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    GamesController_trial: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TrialDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TrialFight"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    GamesController_report: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["BalanceDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BalanceReport"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    DuelsController_list: {
        parameters: {
            query?: {
                /** @description By default, open. */
                state?: "open" | "all";
                /** @description The `next` of the page before. */
                after?: string;
                /** @description By default, 25. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DuelList"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    DuelsController_challenge: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChallengeDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DuelView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    DuelsController_gms: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GmList"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    DuelsController_view: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DuelView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    DuelsController_accept: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DuelView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    DuelsController_run: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DuelView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    DuelsController_decline: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DuelView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    DuelsController_withdraw: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DuelView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    DuelsController_blocked: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BlockList"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    DuelsController_block: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["BlockDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BlockList"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    DuelsController_unblock: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                member: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BlockList"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    InboxController_page: {
        parameters: {
            query?: {
                /** @description `waiting`: what still asks something of you. */
                only?: "unread" | "waiting";
                /** @description The `next` of the page before. */
                after?: string;
                /** @description By default, 25. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InboxPage"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    InboxController_markRead: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ReadDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Unread"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    DisputesController_ofFight: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FightDisputes"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    DisputesController_open: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["OpenDisputeDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DisputeView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    DisputesController_list: {
        parameters: {
            query?: {
                /** @description By default, open. */
                state?: "open" | "upheld" | "rejected" | "withdrawn" | "all";
                /** @description What became of the complaint, appeal and all. */
                complaint?: "open" | "upheld" | "rejected" | "overturned" | "withdrawn";
                /** @description A member's id, `me` or `none`. */
                assignee?: string;
                /** @description Only those of your own fights. */
                mine?: boolean;
                /** @description The `next` of the page before. */
                after?: string;
                /** @description By default, 25. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DisputeQueue"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    DisputesController_view: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DisputeView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    DisputesController_post: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MessageDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DisputeView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    DisputesController_assign: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AssignmentDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DisputeView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    DisputesController_decide: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DecisionDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DisputeView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    DisputesController_withdraw: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DisputeView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    DisputesController_appeal: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PleaDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DisputeView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    DisputesController_hide: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
                number: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DisputeView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    WebhookController_view: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    WebhookController_set: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SetWebhookDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    WebhookController_remove: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    WebhookController_test: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookTest"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    ChatController_issue: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LinkCode"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    ChatController_list: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BotList"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    ImportsController_read: {
        parameters: {
            query?: {
                /** @description The file's name, which may give its date. */
                name?: string;
                /** @description By default it is detected. */
                format?: "second-life" | "second-life-window" | "mirc" | "hexchat" | "irssi" | "weechat" | "znc" | "irc" | "minecraft" | "discord-json" | "discord-text" | "discord-csv" | "discord-paste" | "forum";
                /** @description For dates such as 03/04/2025. */
                dateOrder?: "day-first" | "month-first";
                /** @description By default it is detected. */
                encoding?: string;
            };
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "text/plain": string;
                "application/octet-stream": string;
                "application/gzip": string;
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HeldLog"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    ImportsController_log: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HeldLog"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    ImportsController_forgetLog: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Refusal"];
        };
    };
    ImportsController_lines: {
        parameters: {
            query?: {
                /** @description A line of the file. */
                from?: number;
                /** @description How many messages and unread lines; by default 200. */
                limit?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LogPage"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    ImportsController_draft: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DraftDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DraftAnswer"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    ImportsController_record: {
        parameters: {
            query?: never;
            header?: {
                /** @description The draft's digest. If it has changed, the answer is 412. */
                "If-Match"?: string;
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DraftDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EncounterView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    ImportsController_templates: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Templates"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    ImportsController_setTemplates: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TemplatesDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Templates"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    ImportsController_tryTemplate: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TemplateTrialDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TemplateTrial"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    ImportsController_speakers: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RememberedSpeakers"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    ImportsController_forgetSpeaker: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                speaker: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RememberedSpeakers"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    SubmissionsController_read: {
        parameters: {
            query?: {
                /** @description The file's name, which may give its date. */
                name?: string;
                /** @description By default it is detected. */
                format?: "second-life" | "second-life-window" | "mirc" | "hexchat" | "irssi" | "weechat" | "znc" | "irc" | "minecraft" | "discord-json" | "discord-text" | "discord-csv" | "discord-paste" | "forum";
                /** @description For dates such as 03/04/2025. */
                dateOrder?: "day-first" | "month-first";
                /** @description By default it is detected. */
                encoding?: string;
            };
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "text/plain": string;
                "application/octet-stream": string;
                "application/gzip": string;
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HeldLog"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    SubmissionsController_log: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HeldLog"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    SubmissionsController_forget: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Refusal"];
        };
    };
    SubmissionsController_lines: {
        parameters: {
            query?: {
                /** @description A line of the file. */
                from?: number;
                /** @description How many messages and unread lines; by default 200. */
                limit?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LogPage"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    SubmissionsController_draft: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DraftDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SubmissionDraft"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    SubmissionsController_submit: {
        parameters: {
            query?: never;
            header?: {
                /** @description The draft's digest. If it has changed, the answer is 412. */
                "If-Match"?: string;
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SubmissionDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SubmittedFight"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    CopiesController_list: {
        parameters: {
            query?: {
                /** @description The token of the fight's share link. Or send `X-Share-Token`. */
                share?: string;
            };
            header?: {
                /** @description The token of the fight's share link. */
                "X-Share-Token"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CopyList"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    CopiesController_add: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CopyDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CopyList"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    CopiesController_preview: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CopyDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CopyView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    CharactersController_list: {
        parameters: {
            query?: {
                /** @description Part of the name. */
                q?: string;
                ruleset?: string;
                /** @description A member's id, or `me`. */
                owner?: string;
                faction?: string;
                /** @description Whether a sheet is waiting for approval. */
                pending?: boolean;
                /** @description Whether they have an approved sheet, and so can fight. */
                approved?: boolean;
                /** @description The `next` of the page before. */
                after?: string;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CharacterList"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    CharactersController_register: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RegisterCharacterDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CharacterView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    CharactersController_import: {
        parameters: {
            query?: {
                /** @description For rows that have no ruleset column. */
                ruleset?: string;
                /** @description Checks every row and stores nothing. */
                dryRun?: boolean;
                /** @description Only if the guess is wrong. */
                encoding?: string;
            };
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "text/csv": string;
            };
        };
        responses: {
            /** @description A dry run: nothing was stored. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RosterReport"];
                };
            };
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RosterReport"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    CharactersController_state: {
        parameters: {
            query?: {
                /** @description A date with the year first, and perhaps a time. The moment to describe. By default, now. */
                at?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CharacterState"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    CharactersController_update: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UpdateCharacterDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CharacterView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    CharactersController_timeline: {
        parameters: {
            query?: {
                offset?: number;
                limit?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Timeline"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    CharactersController_heal: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["HealDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CharacterView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    SheetsController_propose: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ProposeSheetDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CharacterView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    SheetsController_approve: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
                version: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CharacterView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    SheetsController_reject: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
                version: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ReasonDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CharacterView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    SheetsController_withdraw: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
                version: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CharacterView"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    TablesController_list: {
        parameters: {
            query?: {
                /** @description A date with the year first, and perhaps a time. The entries as a fight of this date takes them. By default, the newest. */
                at?: string;
            };
            header?: never;
            path: {
                ruleset: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TableList"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    TablesController_csv: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                ruleset: string;
                table: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    TablesController_history: {
        parameters: {
            query?: {
                offset?: number;
                limit?: number;
                /** @description One entry, by any name that it has had. */
                name?: string;
            };
            header?: never;
            path: {
                ruleset: string;
                table: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TableHistory"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    TablesController_sheets: {
        parameters: {
            query?: {
                offset?: number;
                limit?: number;
                /** @description One entry, by any name that it has had. */
                name?: string;
                how?: "differs" | "removed" | "same" | "named";
            };
            header?: never;
            path: {
                ruleset: string;
                table: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TableUses"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    TablesController_import: {
        parameters: {
            query?: {
                /** @description Answers with each entry before and after, and the sheets that name it, and stores nothing. */
                dryRun?: boolean;
                /** @description It mends a mistake, so past fights that are entered from now on take the new values too. */
                correction?: boolean;
                /** @description Removes the entries that the file lacks. */
                removeMissing?: boolean;
                /** @description Only if the guess is wrong. */
                encoding?: string;
            };
            header?: {
                /** @description The revision that you last saw. If the game's tables have changed since, the answer is 412. */
                "If-Match"?: string;
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                ruleset: string;
                table: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "text/csv": string;
            };
        };
        responses: {
            /** @description A dry run: nothing was stored. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TablePreview"] | components["schemas"]["TableRevised"];
                };
            };
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TablePreview"] | components["schemas"]["TableRevised"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    TablesController_edit: {
        parameters: {
            query?: {
                /** @description Answers with each entry before and after, and the sheets that name it, and stores nothing. */
                dryRun?: boolean;
                /** @description It mends a mistake, so past fights that are entered from now on take the new values too. */
                correction?: boolean;
            };
            header?: {
                /** @description The revision that you last saw. If the game's tables have changed since, the answer is 412. */
                "If-Match"?: string;
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                ruleset: string;
                table: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TableEditsDto"];
            };
        };
        responses: {
            /** @description A dry run: nothing was stored. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TablePreview"] | components["schemas"]["TableRevised"];
                };
            };
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TablePreview"] | components["schemas"]["TableRevised"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    SearchController_headToHead: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                opponent: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HeadToHead"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    BoardsController_characters: {
        parameters: {
            query?: {
                offset?: number;
                limit?: number;
                /** @description A season's id, or `current`. By default, all time. */
                season?: string;
                /** @description Rate only the fights with this tag. */
                tag?: string;
                /** @description CSV is the whole board. */
                format?: "json" | "csv";
            };
            header?: {
                /** @description The ETag of the copy that you have. */
                "If-None-Match"?: string;
            };
            path: {
                ruleset: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    /** @description It changes whenever the content does. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Board"];
                    "text/csv": string;
                };
            };
            /** @description Your copy is still right. */
            304: {
                headers: {
                    /** @description It changes whenever the content does. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Refusal"];
        };
    };
    BoardsController_factions: {
        parameters: {
            query?: {
                offset?: number;
                limit?: number;
                /** @description A season's id, or `current`. By default, all time. */
                season?: string;
                /** @description Rate only the fights with this tag. */
                tag?: string;
                /** @description CSV is the whole board. */
                format?: "json" | "csv";
            };
            header?: {
                /** @description The ETag of the copy that you have. */
                "If-None-Match"?: string;
            };
            path: {
                ruleset: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    /** @description It changes whenever the content does. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Board"];
                    "text/csv": string;
                };
            };
            /** @description Your copy is still right. */
            304: {
                headers: {
                    /** @description It changes whenever the content does. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Refusal"];
        };
    };
    BoardsController_character: {
        parameters: {
            query?: {
                offset?: number;
                limit?: number;
                /** @description A season's id, or `current`. By default, all time. */
                season?: string;
                /** @description Rate only the fights with this tag. */
                tag?: string;
            };
            header?: {
                /** @description The ETag of the copy that you have. */
                "If-None-Match"?: string;
            };
            path: {
                ruleset: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    /** @description It changes whenever the content does. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RatingHistory"];
                };
            };
            /** @description Your copy is still right. */
            304: {
                headers: {
                    /** @description It changes whenever the content does. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Refusal"];
        };
    };
    BoardsController_faction: {
        parameters: {
            query?: {
                offset?: number;
                limit?: number;
                /** @description A season's id, or `current`. By default, all time. */
                season?: string;
                /** @description Rate only the fights with this tag. */
                tag?: string;
            };
            header?: {
                /** @description The ETag of the copy that you have. */
                "If-None-Match"?: string;
            };
            path: {
                ruleset: string;
                name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    /** @description It changes whenever the content does. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RatingHistory"];
                };
            };
            /** @description Your copy is still right. */
            304: {
                headers: {
                    /** @description It changes whenever the content does. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Refusal"];
        };
    };
    BoardsController_live: {
        parameters: {
            query?: {
                offset?: number;
                limit?: number;
                /** @description A season's id, or `current`. By default, all time. */
                season?: string;
                /** @description Rate only the fights with this tag. */
                tag?: string;
                of?: "characters" | "factions";
            };
            header?: {
                /** @description The id of the last event that you have. */
                "Last-Event-ID"?: string;
            };
            path: {
                ruleset: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Server-sent events. The schema is that of each event's `data`. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": components["schemas"]["Board"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    BoardsController_tags: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                ruleset: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TagList"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    BoardsController_farming: {
        parameters: {
            query?: {
                /** @description A date with the year first, and perhaps a time. */
                from?: string;
                /** @description A date with the year first, and perhaps a time. */
                to?: string;
            };
            header?: never;
            path: {
                ruleset: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FarmingReport"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    EmbedsController_page: {
        parameters: {
            query?: {
                of?: "characters" | "factions";
                /** @description A season's id, or `current`. By default, all time. */
                season?: string;
                /** @description Rate only the fights with this tag. */
                tag?: string;
                /** @description By default, 10. */
                limit?: number;
                /** @description By default, light. */
                theme?: "light" | "dark";
                /** @description Ignored. A new value gets past a cache, such as that of Discord. */
                v?: string;
            };
            header?: {
                /** @description The ETag of the copy that you have. */
                "If-None-Match"?: string;
            };
            path: {
                ruleset: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    /** @description It changes whenever the content does. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "text/html": string;
                };
            };
            /** @description Your copy is still right. */
            304: {
                headers: {
                    /** @description It changes whenever the content does. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Refusal"];
        };
    };
    EmbedsController_image: {
        parameters: {
            query?: {
                of?: "characters" | "factions";
                /** @description A season's id, or `current`. By default, all time. */
                season?: string;
                /** @description Rate only the fights with this tag. */
                tag?: string;
                /** @description By default, 10. */
                limit?: number;
                /** @description By default, light. */
                theme?: "light" | "dark";
                /** @description Ignored. A new value gets past a cache, such as that of Discord. */
                v?: string;
            };
            header?: {
                /** @description The ETag of the copy that you have. */
                "If-None-Match"?: string;
            };
            path: {
                ruleset: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    /** @description It changes whenever the content does. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "image/png": string;
                };
            };
            /** @description Your copy is still right. */
            304: {
                headers: {
                    /** @description It changes whenever the content does. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Refusal"];
        };
    };
    EmbedsController_codes: {
        parameters: {
            query?: {
                of?: "characters" | "factions";
                /** @description A season's id, or `current`. By default, all time. */
                season?: string;
                /** @description Rate only the fights with this tag. */
                tag?: string;
                /** @description By default, 10. */
                limit?: number;
                /** @description By default, light. */
                theme?: "light" | "dark";
                /** @description Ignored. A new value gets past a cache, such as that of Discord. */
                v?: string;
            };
            header?: never;
            path: {
                ruleset: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EmbedCodes"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    FeedController_page: {
        parameters: {
            query?: {
                /** @description The `cursor` of the last entry that you have. */
                after?: string;
                ruleset?: string;
                limit?: number;
            };
            header?: {
                /** @description The ETag of the copy that you have. */
                "If-None-Match"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    /** @description It changes whenever the content does. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Feed"];
                };
            };
            /** @description Your copy is still right. */
            304: {
                headers: {
                    /** @description It changes whenever the content does. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Refusal"];
        };
    };
    FeedController_live: {
        parameters: {
            query?: {
                /** @description The `cursor` of the last entry that you have. */
                after?: string;
                ruleset?: string;
                limit?: number;
            };
            header?: {
                /** @description The id of the last event that you have. */
                "Last-Event-ID"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Server-sent events. The schema is that of each event's `data`. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": components["schemas"]["FeedEntry"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    FightRatingsController_of: {
        parameters: {
            query?: {
                /** @description A season's id, or `current`. By default, all time. */
                season?: string;
                /** @description The token of the fight's share link. */
                share?: string;
            };
            header?: {
                /** @description The token of the fight's share link. */
                "X-Share-Token"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FightRatings"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    FightRatingsController_duplicates: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DuplicateList"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    FightRatingsController_unconfirmed: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EncounterList"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    FightRatingsController_markDistinct: {
        parameters: {
            query?: never;
            header?: {
                /** @description The token of the fight's share link. */
                "X-Share-Token"?: string;
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ReasonDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                    };
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    UnreviewedController_list: {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UnreviewedList"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    UnreviewedController_review: {
        parameters: {
            query?: never;
            header?: {
                /** @description The token of the fight's share link. */
                "X-Share-Token"?: string;
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ReasonDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                    };
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    SeasonsController_list: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeasonList"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    SeasonsController_create: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateSeasonDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Season"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    SeasonsController_remove: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeasonList"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    SeasonsController_update: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UpdateSeasonDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Season"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    DiceController_ofFight: {
        parameters: {
            query?: never;
            header?: {
                /** @description The token of the fight's share link. */
                "X-Share-Token"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FightDice"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    DiceController_ofCharacter: {
        parameters: {
            query?: {
                /** @description A date with the year first, and perhaps a time. */
                from?: string;
                /** @description A date with the year first, and perhaps a time. */
                to?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CharacterDice"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    DiceController_flags: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DiceFlags"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    HistoriesController_history: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description A member's id, or `me`. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FindingHistory"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
}
