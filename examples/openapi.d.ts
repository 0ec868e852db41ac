// Generated from docs/openapi.json by `npm run openapi`. Do not edit.

export interface paths {
    readonly "/health/live": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * Whether the process answers at all
         * @description Access: anyone; a key may show more.
         */
        readonly get: operations["HealthController_live"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/health/ready": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * 200 once the store answers and the projections have caught up, else 503
         * @description Access: anyone; a key may show more.
         */
        readonly get: operations["HealthController_ready"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/metrics": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * This node's metrics, for Prometheus
         * @description Access: any member.
         */
        readonly get: operations["MetricsController_text"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/projections": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * This node's read models: their lag, any stopped streams, and a rebuild's progress
         * @description Access: admins.
         */
        readonly get: operations["ProjectionsController_status"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/projections/rebuild": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Rebuild this node's read models from the log while the old ones go on serving
         * @description Access: admins.
         */
        readonly post: operations["ProjectionsController_rebuild"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/backups": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * This node's scheduled backups, and the age of the last
         * @description Access: admins.
         */
        readonly get: operations["BackupsController_status"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/me": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * Whose key this is
         * @description Access: any member.
         */
        readonly get: operations["MembersController_me"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/me/keys": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Get another key. To replace one, get a new one and then revoke the old
         * @description Access: any member.
         */
        readonly post: operations["MembersController_issueKey"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/me/keys/{key}": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        readonly post?: never;
        /**
         * Revoke one of your keys, by its id
         * @description Access: any member.
         */
        readonly delete: operations["MembersController_revokeOwnKey"];
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/me/accounts/{network}/{account}": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        readonly post?: never;
        /**
         * Unlink one of your chat accounts
         * @description Access: any member.
         */
        readonly delete: operations["MembersController_unlink"];
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/invitations/accept": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Trade an invitation, once, for a key
         * @description Access: anyone; a key may show more.
         */
        readonly post: operations["MembersController_accept"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/members": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * List the members. Only an admin sees the members' keys
         * @description Access: recorders, staff and admins.
         */
        readonly get: operations["MembersController_list"];
        readonly put?: never;
        /**
         * Add a member and get their one-time invitation link. Staff may add only players
         * @description Access: staff and admins.
         */
        readonly post: operations["MembersController_add"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/members/{id}": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        readonly post?: never;
        /**
         * Remove a member. Their keys stop working; what they did stays on the record
         * @description Access: admins.
         */
        readonly delete: operations["MembersController_remove"];
        readonly options?: never;
        readonly head?: never;
        /**
         * Change a member's name or role
         * @description Access: admins.
         */
        readonly patch: operations["MembersController_update"];
        readonly trace?: never;
    };
    readonly "/v1/members/{id}/invitations": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Replace a lost key. Staff may for a player with whom they have no unsettled fight
         * @description Access: staff and admins.
         */
        readonly post: operations["MembersController_inviteAgain"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/members/{id}/keys/{key}": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        readonly post?: never;
        /**
         * Revoke one of a member's keys
         * @description Access: admins.
         */
        readonly delete: operations["MembersController_revokeKey"];
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/me/data": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * Download everything that is held about you
         * @description Access: any member.
         */
        readonly get: operations["ErasureController_download"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/members/{id}/erasure": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * What erasing a member would hide
         * @description Access: admins.
         */
        readonly get: operations["ErasureController_preview"];
        readonly put?: never;
        /**
         * Erase a member: end their keys, mask their name and hide their words. It cannot be undone
         * @description Access: admins.
         */
        readonly post: operations["ErasureController_erase"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/invitations": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Invite a list. The answer is a CSV of links, or JSON for `Accept: application/json`
         * @description Access: staff and admins.
         */
        readonly post: operations["JoiningController_inviteList"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/invitation": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * What a link's token is good for. This does not use it up
         * @description Access: anyone; a key may show more.
         */
        readonly get: operations["JoiningController_describe"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/joining": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * The joining link, and who waits for approval
         * @description Access: staff and admins.
         */
        readonly get: operations["JoiningController_view"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/joining/link": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Make the joining link. An earlier one stops working
         * @description Access: staff and admins.
         */
        readonly post: operations["JoiningController_open"];
        /**
         * Close the joining link
         * @description Access: staff and admins.
         */
        readonly delete: operations["JoiningController_close"];
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/joining/requests": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Ask to join. The answer's token becomes an invitation once staff approve
         * @description Access: anyone; a key may show more.
         */
        readonly post: operations["JoiningController_ask"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/joining/requests/{id}/approve": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Let someone in, as a player
         * @description Access: staff and admins.
         */
        readonly post: operations["JoiningController_approve"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/joining/requests/{id}/decline": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Turn a request to join down
         * @description Access: staff and admins.
         */
        readonly post: operations["JoiningController_decline"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/sign-in": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * Where to send a browser to sign in with Discord, if that is set up
         * @description Access: anyone; a key may show more.
         */
        readonly get: operations["DiscordSignInController_ways"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/sign-in/discord": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Trade Discord's code for a key. A newcomer from the server becomes a member
         * @description Access: anyone; a key may show more.
         */
        readonly post: operations["DiscordSignInController_signIn"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/me/accounts/discord": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Link your Discord account, by Discord's code
         * @description Access: any member.
         */
        readonly post: operations["DiscordSignInController_link"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/settings/discord-roles": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * Which Discord roles give which roles here
         * @description Access: admins.
         */
        readonly get: operations["DiscordSignInController_roles"];
        /**
         * Replace that mapping. It counts from each member's next sign-in with Discord
         * @description Access: admins.
         */
        readonly put: operations["DiscordSignInController_mapRoles"];
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/settings": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * The community's name, dispute window and default house rules
         * @description Access: anyone; a key may show more.
         */
        readonly get: operations["CommunityController_settings"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        /**
         * Change the name, the dispute window, who reads the boards, or whether unreviewed fights are held
         * @description Access: admins.
         */
        readonly patch: operations["CommunityController_update"];
        readonly trace?: never;
    };
    readonly "/v1/settings/house-rules/{ruleset}/in-force": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * The house rules that a fight of some date is judged by, and when they were set
         * @description Access: anyone; a key may show more.
         */
        readonly get: operations["CommunityController_inForce"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/settings/house-rules/{ruleset}": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        /**
         * Replace a ruleset's default house rules, for fights that are played from now on
         * @description Access: admins.
         */
        readonly put: operations["CommunityController_setHouseRules"];
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        /**
         * Change some of a ruleset's default house rules, and leave the rest
         * @description Access: admins.
         */
        readonly patch: operations["CommunityController_changeHouseRules"];
        readonly trace?: never;
    };
    readonly "/v1/encounters": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * List and search the fights that you may read, newest first
         * @description Access: anyone; a key may show more.
         */
        readonly get: operations["SearchController_search"];
        readonly put?: never;
        /**
         * Open a fight, or record a whole one
         * @description As text/plain, the answer is its id.
         *
         *     Access: recorders, staff and admins.
         */
        readonly post: operations["PlayController_open"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/encounters/{id}/actions": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Take one action
         * @description As text/plain, the answer is its chat line alone.
         *
         *     Access: any member.
         */
        readonly post: operations["PlayController_act"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/encounters/{id}/seeds": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Mix a seed of your side's own into the dice, before the first roll
         * @description Access: any member.
         */
        readonly post: operations["PlayController_addSeed"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/encounters/{id}/confirmation": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Confirm a fight that one of its own players entered: for an opponent, or impartial staff
         * @description Access: any member.
         */
        readonly post: operations["PlayController_confirm"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/encounters/{id}/moves": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * Who may do what now, with examples that are ready to send
         * @description Access: anyone; a key may show more.
         */
        readonly get: operations["PlayController_moves"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/encounters/{id}/odds": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * The exact odds of an action
         * @description It rolls nothing and stores nothing.
         *
         *     Access: anyone; a key may show more.
         */
        readonly post: operations["PlayController_odds"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/hud": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * Your legal moves, as one dialog for a Second Life script
         * @description Access: any member.
         */
        readonly get: operations["HudController_menu"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/encounters/{id}": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * A fight as it stands, rulings applied
         * @description Access: anyone; a key may show more.
         */
        readonly get: operations["ReplayController_get"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        /**
         * Make a fight public or private
         * @description Access: recorders, staff and admins.
         */
        readonly patch: operations["SharingController_setPublic"];
        readonly trace?: never;
    };
    readonly "/v1/encounters/{id}/events": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * A page of a fight's events
         * @description Access: anyone; a key may show more.
         */
        readonly get: operations["ReplayController_events"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/encounters/{id}/replay": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * Any moment of a fight, and the steps up to it with their dice and arithmetic
         * @description Access: anyone; a key may show more.
         */
        readonly get: operations["ReplayController_replay"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/encounters/{id}/recap": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * How each loser went down
         * @description Access: anyone; a key may show more.
         */
        readonly get: operations["ReplayController_recap"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/encounters/{id}/comparison": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * How the fight ends as played, by the rules and as ruled, and where those part
         * @description Access: anyone; a key may show more.
         */
        readonly get: operations["ReplayController_comparison"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/encounters/{id}/audit": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * Every breach of the rules, and whether it decided the fight
         * @description Access: anyone; a key may show more.
         */
        readonly get: operations["ReplayController_audit"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/encounters/{id}/file": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * The fight as played, as a fight file
         * @description Access: anyone; a key may show more.
         */
        readonly get: operations["ReplayController_file"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/encounters/{id}/log": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * The lines of the chat log that the fight was read from
         * @description Access: anyone; a key may show more.
         */
        readonly get: operations["ReplayController_log"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/encounters/{id}/live": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * Follow a fight as server-sent events
         * @description One event for each whole command. An event's id is its revision: resume with `Last-Event-ID`.
         *
         *     Access: anyone; a key may show more.
         */
        readonly get: operations["FollowController_live"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/encounters/{id}/tracker": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * Combatant state, turn order and wound tallies
         * @description It comes from a read model, so it costs the same however long the fight is.
         *
         *     Access: anyone; a key may show more.
         */
        readonly get: operations["FollowController_tracker"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/encounters/{id}/share": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Get the fight's share link, making one if it has none
         * @description Access: any member.
         */
        readonly post: operations["SharingController_share"];
        /**
         * Revoke the share link
         * @description Access: any member.
         */
        readonly delete: operations["SharingController_unshare"];
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/tags": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * The tags that are on any fight, the most recently used first
         * @description Access: recorders, staff and admins.
         */
        readonly get: operations["TagsController_list"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/encounters/{id}/tags": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Tag a fight: for its GM, or staff who are not in it
         * @description Access: recorders, staff and admins.
         */
        readonly post: operations["TagsController_add"];
        /**
         * Take a tag off a fight
         * @description Access: recorders, staff and admins.
         */
        readonly delete: operations["TagsController_remove"];
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/encounters/{id}/rulings": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * A fight's rulings, oldest first
         * @description Access: anyone; a key may show more.
         */
        readonly get: operations["RulingsController_list"];
        readonly put?: never;
        /**
         * Rule on a fight
         * @description Later actions are judged again with the dice that they had. A GM who is not on staff may only retract.
         *
         *     Access: recorders, staff and admins.
         */
        readonly post: operations["RulingsController_make"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/encounters/{id}/undo": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Take back the last action that stands
         * @description For the fight's GM until it is disputed, and for staff. Each request goes one action further back.
         *
         *     Access: recorders, staff and admins.
         */
        readonly post: operations["RulingsController_undo"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/encounters/{id}/rulings/preview": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * See what a ruling would do, action by action
         * @description It stores nothing.
         *
         *     Access: staff and admins.
         */
        readonly post: operations["RulingsController_preview"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/encounters/{id}/rulings/{ruling}": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * One ruling, and what it did
         * @description Access: anyone; a key may show more.
         */
        readonly get: operations["RulingsController_get"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/encounters/{id}/hidden-posts": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Hide an action's post, and the words typed into its other fields, from every read, search and bundle
         * @description The store, and every backup of it, still holds the text.
         *
         *     Access: staff and admins.
         */
        readonly post: operations["HidingController_hide"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/encounters/{id}/hidden-lines": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Hide one line of the chat log that the fight was read from
         * @description Access: staff and admins.
         */
        readonly post: operations["HidingController_hideLine"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/encounters/{id}/hidden-title": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Hide a fight's title
         * @description Access: staff and admins.
         */
        readonly post: operations["HidingController_hideTitle"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/encounters/{id}/hidden-seeds": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Hide the words that a side added to the dice
         * @description The dice can still be checked.
         *
         *     Access: staff and admins.
         */
        readonly post: operations["HidingController_hideSeed"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/encounters/{id}/hidden-reasons": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Hide the reason that was given for a ruling
         * @description Access: staff and admins.
         */
        readonly post: operations["HidingController_hideReason"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/encounters/{id}/bundle": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * The evidence bundle, for `encounter-log verify`
         * @description Access: anyone; a key may show more.
         */
        readonly get: operations["EvidenceController_bundle"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/encounters/{id}/verification": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * The server's own check of the bundle. To trust nobody, verify the bundle yourself
         * @description Access: anyone; a key may show more.
         */
        readonly get: operations["EvidenceController_verification"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/encounters/{id}/rulings/{ruling}/report": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * A ruling as a report to post, in Markdown or BBCode
         * @description Access: anyone; a key may show more.
         */
        readonly get: operations["EvidenceController_report"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/encounters/{id}/rulings/{ruling}/report/parts": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * The same report in parts that each fit Discord's 2,000 characters
         * @description Access: anyone; a key may show more.
         */
        readonly get: operations["EvidenceController_reportInParts"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/evidence/keys": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * The public keys of this community's seals
         * @description Access: anyone; a key may show more.
         */
        readonly get: operations["EvidenceController_keys"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/evidence/sweep": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Check the chain of every stream in the store
         * @description It stores nothing.
         *
         *     Access: staff and admins.
         */
        readonly post: operations["EvidenceController_sweep"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/rulesets": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * The games that this service knows
         * @description Access: anyone; a key may show more.
         */
        readonly get: operations["RulesetsController_list"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/rulesets/{id}": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * A game's sheet, actions and house rules as JSON Schema, and what each of its rules says
         * @description Access: anyone; a key may show more.
         */
        readonly get: operations["RulesetsController_get"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/games": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * The games that this community has published
         * @description Access: any member.
         */
        readonly get: operations["GamesController_list"];
        readonly put?: never;
        /**
         * Publish a game file, as a new game or as the next version of the one with its id
         * @description Access: admins.
         */
        readonly post: operations["GamesController_publish"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/games/{id}": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * A published game's file, and its versions
         * @description Access: any member.
         */
        readonly get: operations["GamesController_view"];
        readonly put?: never;
        readonly post?: never;
        /**
         * Remove a game that has no fights and no characters
         * @description Access: admins.
         */
        readonly delete: operations["GamesController_remove"];
        readonly options?: never;
        readonly head?: never;
        /**
         * Retire a game, so that it takes no new fights or characters, or bring it back
         * @description Access: admins.
         */
        readonly patch: operations["GamesController_retire"];
        readonly trace?: never;
    };
    readonly "/v1/games/check": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * A game file's mistakes, and what publishing it would do to sheets and tables. Stores nothing
         * @description Access: admins.
         */
        readonly post: operations["GamesController_check"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/games/trial": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * One seeded fight under a game file, told line by line. Stores nothing
         * @description Access: admins.
         */
        readonly post: operations["GamesController_trial"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/balance": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * How two sheets fare in seeded fights, also under proposed house rules. Stores nothing
         * @description Access: staff and admins.
         */
        readonly post: operations["GamesController_report"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/duels": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * Your challenges, made and received. A GM also gets those that ask for one
         * @description Access: any member.
         */
        readonly get: operations["DuelsController_list"];
        readonly put?: never;
        /**
         * Challenge other players' characters with one of your own
         * @description Access: any member.
         */
        readonly post: operations["DuelsController_challenge"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/gms": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * The members who can be asked to run a duel
         * @description Access: any member.
         */
        readonly get: operations["DuelsController_gms"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/duels/{id}": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * A duel, whom it waits for, and what you may do about it
         * @description Access: any member.
         */
        readonly get: operations["DuelsController_view"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/duels/{id}/acceptance": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Accept a challenge. The last to agree opens the fight
         * @description Access: any member.
         */
        readonly post: operations["DuelsController_accept"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/duels/{id}/gm": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Agree to be a duel's GM
         * @description Access: recorders, staff and admins.
         */
        readonly post: operations["DuelsController_run"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/duels/{id}/refusal": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Decline a challenge, as an opponent or as the GM who was asked
         * @description Access: any member.
         */
        readonly post: operations["DuelsController_decline"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/duels/{id}/withdrawal": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Withdraw your challenge
         * @description Access: any member.
         */
        readonly post: operations["DuelsController_withdraw"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/me/blocks": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * The members whom you have blocked
         * @description Access: any member.
         */
        readonly get: operations["DuelsController_blocked"];
        readonly put?: never;
        /**
         * Block a member: neither of you can challenge the other, and open challenges end
         * @description Access: any member.
         */
        readonly post: operations["DuelsController_block"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/me/blocks/{member}": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        readonly post?: never;
        /**
         * Unblock a member
         * @description Access: any member.
         */
        readonly delete: operations["DuelsController_unblock"];
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/me/inbox": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * What has happened that concerns you, and what waits for you, newest first
         * @description Access: any member.
         */
        readonly get: operations["InboxController_page"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/me/inbox/read": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Mark items as read. With neither field, all of them
         * @description Access: any member.
         */
        readonly post: operations["InboxController_markRead"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/encounters/{id}/disputes": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * A fight's disputes, for staff and its participants
         * @description Access: any member.
         */
        readonly get: operations["DisputesController_ofFight"];
        readonly put?: never;
        /**
         * Contest a fight or one action: a participant once and within the window, staff at any time
         * @description Access: any member.
         */
        readonly post: operations["DisputesController_open"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/disputes": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * The queue, longest-waiting first, with audit summaries. A player gets their own fights'
         * @description Access: any member.
         */
        readonly get: operations["DisputesController_list"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/disputes/{id}": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * A dispute, its thread, and what you may do about it
         * @description Access: any member.
         */
        readonly get: operations["DisputesController_view"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/disputes/{id}/messages": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Add to the thread of an open dispute
         * @description Access: any member.
         */
        readonly post: operations["DisputesController_post"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/disputes/{id}/assignment": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Take a dispute on, give it to someone on staff, or hand it back
         * @description Access: staff and admins.
         */
        readonly post: operations["DisputesController_assign"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/disputes/{id}/decision": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Uphold or reject, leaving the fight as it is. To change it, make a ruling with `dispute`
         * @description Access: staff and admins.
         */
        readonly post: operations["DisputesController_decide"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/disputes/{id}/withdrawal": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Withdraw your dispute, or your appeal
         * @description Access: any member.
         */
        readonly post: operations["DisputesController_withdraw"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/disputes/{id}/appeal": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Appeal, once, to someone else on staff
         * @description Access: any member.
         */
        readonly post: operations["DisputesController_appeal"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/disputes/{id}/thread/{number}/hide": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Hide the text of one of the thread's entries from every read. The store still holds it
         * @description Access: staff and admins.
         */
        readonly post: operations["DisputesController_hide"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/settings/webhook": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * The webhook's host, and how its last delivery went
         * @description Access: admins.
         */
        readonly get: operations["WebhookController_view"];
        /**
         * Announce disputes and rulings to a Discord-compatible webhook
         * @description Access: admins.
         */
        readonly put: operations["WebhookController_set"];
        readonly post?: never;
        /**
         * Stop announcing
         * @description Access: admins.
         */
        readonly delete: operations["WebhookController_remove"];
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/settings/webhook/test": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Send a test message, and say whether it arrived. Nothing is stored
         * @description Access: admins.
         */
        readonly post: operations["WebhookController_test"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/me/link-codes": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Get a code that links one chat account to you, if the bot is given it within ten minutes
         * @description Access: any member.
         */
        readonly post: operations["ChatController_issue"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/bots": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * Each chat bot's state, the node that runs it, and its last error
         * @description Access: admins.
         */
        readonly get: operations["ChatController_list"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/imports/logs": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Read a chat log
         * @description It is held in memory, not stored. Poll it while its status is "reading".
         *
         *     Access: recorders, staff and admins.
         */
        readonly post: operations["ImportsController_read"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/imports/logs/{id}": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * A log's progress or, once read, its summary and likely fights
         * @description Access: recorders, staff and admins.
         */
        readonly get: operations["ImportsController_log"];
        readonly put?: never;
        readonly post?: never;
        /**
         * Drop a log from memory now
         * @description Access: recorders, staff and admins.
         */
        readonly delete: operations["ImportsController_forgetLog"];
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/imports/logs/{id}/lines": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * A page of a log's messages, rolls and unread lines
         * @description Access: recorders, staff and admins.
         */
        readonly get: operations["ImportsController_lines"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/imports/drafts": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Propose the actions of a fight from its logs; stores nothing
         * @description Access: recorders, staff and admins.
         */
        readonly post: operations["ImportsController_draft"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/imports": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Record the draft that the same body gives, with its chosen lines
         * @description Access: recorders, staff and admins.
         */
        readonly post: operations["ImportsController_record"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/imports/templates": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * The community's own roll wordings
         * @description Access: recorders, staff and admins.
         */
        readonly get: operations["ImportsController_templates"];
        /**
         * Replace the community's own roll wordings
         * @description Access: staff and admins.
         */
        readonly put: operations["ImportsController_setTemplates"];
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/imports/templates/try": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Try a roll wording on a sample; stores nothing
         * @description Access: recorders, staff and admins.
         */
        readonly post: operations["ImportsController_tryTemplate"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/imports/speakers": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * The speakers whose matches are remembered from earlier imports
         * @description Access: recorders, staff and admins.
         */
        readonly get: operations["ImportsController_speakers"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/imports/speakers/{speaker}": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        readonly post?: never;
        /**
         * Forget a speaker's match
         * @description Access: staff and admins.
         */
        readonly delete: operations["ImportsController_forgetSpeaker"];
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/submissions/logs": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Read your own chat log, of up to 2 MB
         * @description It is held in memory, not stored.
         *
         *     Access: any member.
         */
        readonly post: operations["SubmissionsController_read"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/submissions/logs/{id}": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * Your log's progress or, once read, its summary and likely fights
         * @description Access: any member.
         */
        readonly get: operations["SubmissionsController_log"];
        readonly put?: never;
        readonly post?: never;
        /**
         * Drop your log from memory now
         * @description Access: any member.
         */
        readonly delete: operations["SubmissionsController_forget"];
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/submissions/logs/{id}/lines": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * A page of your log's messages, rolls and unread lines
         * @description Access: any member.
         */
        readonly get: operations["SubmissionsController_lines"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/submissions/drafts": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Propose the actions of your own fight from its log; stores nothing
         * @description Access: any member.
         */
        readonly post: operations["SubmissionsController_draft"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/submissions": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Submit the log of your own fight, which counts once an opponent or staff confirm it
         * @description Access: any member.
         */
        readonly post: operations["SubmissionsController_submit"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/encounters/{id}/copies": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * Other players' copies of the fight's log, and where each differs from it
         * @description Access: anyone; a key may show more.
         */
        readonly get: operations["CopiesController_list"];
        readonly put?: never;
        /**
         * Add your own copy of the fight's log, as evidence
         * @description Access: any member.
         */
        readonly post: operations["CopiesController_add"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/encounters/{id}/copies/preview": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * See what would be kept of your copy, and where it differs; stores nothing
         * @description Access: any member.
         */
        readonly post: operations["CopiesController_preview"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/characters": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * List characters by name
         * @description Access: any member.
         */
        readonly get: operations["CharactersController_list"];
        readonly put?: never;
        /**
         * Register a character. A player's first sheet waits for staff approval
         * @description Access: any member.
         */
        readonly post: operations["CharactersController_register"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/characters/import": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Register and update characters from CSV. If any row has an error, nothing is stored
         * @description Access: staff and admins.
         */
        readonly post: operations["CharactersController_import"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/characters/{id}": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * A character now or at a past date: sheets, condition, record and flags
         * @description Access: any member.
         */
        readonly get: operations["CharactersController_state"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        /**
         * Rename a character. Staff may also change its owner and faction
         * @description Access: any member.
         */
        readonly patch: operations["CharactersController_update"];
        readonly trace?: never;
    };
    readonly "/v1/characters/{id}/timeline": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * Its fights and healings, with its condition after each
         * @description Access: any member.
         */
        readonly get: operations["CharactersController_timeline"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/characters/{id}/healings": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Record healing between fights. A player may only use an item of their own character
         * @description Access: any member.
         */
        readonly post: operations["CharactersController_heal"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/characters/{id}/sheets": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Put forward a new sheet. An owner's waits for staff approval
         * @description Access: any member.
         */
        readonly post: operations["SheetsController_propose"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/characters/{id}/sheets/{version}/approve": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Approve a waiting sheet. Fights that have opened keep the one that they pinned
         * @description Access: staff and admins.
         */
        readonly post: operations["SheetsController_approve"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/characters/{id}/sheets/{version}/reject": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Reject a waiting sheet
         * @description Access: staff and admins.
         */
        readonly post: operations["SheetsController_reject"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/characters/{id}/sheets/{version}/withdraw": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Take back a waiting sheet
         * @description Access: any member.
         */
        readonly post: operations["SheetsController_withdraw"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/tables/{ruleset}": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * A game's tables with their entries, now or at a past date
         * @description Access: any member.
         */
        readonly get: operations["TablesController_list"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/tables/{ruleset}/{table}/csv": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * One table as CSV, with a column for every field. It can be imported again
         * @description Access: any member.
         */
        readonly get: operations["TablesController_csv"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/tables/{ruleset}/{table}/history": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * Who changed what in a table, newest first
         * @description Access: any member.
         */
        readonly get: operations["TablesController_history"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/tables/{ruleset}/{table}/sheets": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * The approved sheets that name its entries, and those that spell one out otherwise
         * @description Access: staff and admins.
         */
        readonly get: operations["TablesController_sheets"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/tables/{ruleset}/{table}/import": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Add and change entries from CSV. If any row has an error, nothing is stored
         * @description Access: staff and admins.
         */
        readonly post: operations["TablesController_import"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/tables/{ruleset}/{table}/changes": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Add, change, rename and remove entries
         * @description Access: staff and admins.
         */
        readonly post: operations["TablesController_edit"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/characters/{id}/head-to-head/{opponent}": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * One character's record against another
         * @description Access: any member.
         */
        readonly get: operations["SearchController_headToHead"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/leaderboards/{ruleset}": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * A ruleset's board of characters, as JSON or CSV
         * @description Access: anyone; a key may show more.
         */
        readonly get: operations["BoardsController_characters"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/leaderboards/{ruleset}/factions": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * A ruleset's board of factions, as JSON or CSV
         * @description Access: anyone; a key may show more.
         */
        readonly get: operations["BoardsController_factions"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/leaderboards/{ruleset}/characters/{id}": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * A character's place, and every change of its rating with the reason
         * @description Access: anyone; a key may show more.
         */
        readonly get: operations["BoardsController_character"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/leaderboards/{ruleset}/factions/{name}": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * A faction's place, and every change of its rating with the reason
         * @description Access: anyone; a key may show more.
         */
        readonly get: operations["BoardsController_faction"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/leaderboards/{ruleset}/live": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * Server-sent events: a page of the board, now and whenever it changes
         * @description Access: anyone; a key may show more.
         */
        readonly get: operations["BoardsController_live"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/leaderboards/{ruleset}/tags": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * The tags that have a board in this game
         * @description Access: anyone; a key may show more.
         */
        readonly get: operations["BoardsController_tags"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/leaderboards/{ruleset}/farming": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * Patterns that look like farming. By default, in the last 30 days
         * @description Access: staff and admins.
         */
        readonly get: operations["BoardsController_farming"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/leaderboards/{ruleset}/embed": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * The top of a board, as a page that any site may frame
         * @description Access: anyone; a key may show more.
         */
        readonly get: operations["EmbedsController_page"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/leaderboards/{ruleset}/board.png": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * The top of a board, as an image for a forum or Discord
         * @description Access: anyone; a key may show more.
         */
        readonly get: operations["EmbedsController_image"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/leaderboards/{ruleset}/embed-codes": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * HTML, BBCode and Markdown that show a board on another site
         * @description Access: anyone; a key may show more.
         */
        readonly get: operations["EmbedsController_codes"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/results": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * The results that count, with their corrections and retractions, in the order they came
         * @description Access: anyone; a key may show more.
         */
        readonly get: operations["FeedController_page"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/results/live": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * The same feed as server-sent events. It resumes from `Last-Event-ID` or `after`
         * @description Access: anyone; a key may show more.
         */
        readonly get: operations["FeedController_live"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/encounters/{id}/ratings": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * What a fight did to the ratings and why, or why it did nothing
         * @description Access: anyone; a key may show more.
         */
        readonly get: operations["FightRatingsController_of"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/duplicates": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * Imports that are held out because they seem to repeat an earlier record
         * @description Access: staff and admins.
         */
        readonly get: operations["FightRatingsController_duplicates"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/unconfirmed": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * Finished fights that one of their own players entered, and that nobody has confirmed
         * @description Access: staff and admins.
         */
        readonly get: operations["FightRatingsController_unconfirmed"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/encounters/{id}/not-duplicate": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Let a held import count. If it is a copy, annul it instead
         * @description Access: staff and admins.
         */
        readonly post: operations["FightRatingsController_markDistinct"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/unreviewed": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * Fights that a breach decided, and that nobody on staff has looked at
         * @description Access: staff and admins.
         */
        readonly get: operations["UnreviewedController_list"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/encounters/{id}/review": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        /**
         * Let a fight stand in spite of its findings. To change it, make a ruling instead
         * @description Access: staff and admins.
         */
        readonly post: operations["UnreviewedController_review"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/seasons": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * The seasons, newest first
         * @description Access: anyone; a key may show more.
         */
        readonly get: operations["SeasonsController_list"];
        readonly put?: never;
        /**
         * Add a season. It may lie in the past: its boards are rated from the fights in it
         * @description Access: admins.
         */
        readonly post: operations["SeasonsController_create"];
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/seasons/{id}": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly get?: never;
        readonly put?: never;
        readonly post?: never;
        /**
         * Remove a season. Its fights are not touched
         * @description Access: admins.
         */
        readonly delete: operations["SeasonsController_remove"];
        readonly options?: never;
        readonly head?: never;
        /**
         * Change a season's name or dates
         * @description Access: admins.
         */
        readonly patch: operations["SeasonsController_update"];
        readonly trace?: never;
    };
    readonly "/v1/encounters/{id}/dice": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * Each combatant's dice in one fight, and how unlikely their luck was
         * @description Access: anyone; a key may show more.
         */
        readonly get: operations["DiceController_ofFight"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/characters/{id}/dice": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * A character's dice over time
         * @description Access: any member.
         */
        readonly get: operations["DiceController_ofCharacter"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/dice/flags": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * The characters whose dice are too unlikely to put down to chance
         * @description Access: staff and admins.
         */
        readonly get: operations["DiceController_flags"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
    readonly "/v1/members/{id}/findings": {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        /**
         * A player's findings across fights, beside the community's: for staff and that player
         * @description Access: any member.
         */
        readonly get: operations["HistoriesController_history"];
        readonly put?: never;
        readonly post?: never;
        readonly delete?: never;
        readonly options?: never;
        readonly head?: never;
        readonly patch?: never;
        readonly trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        readonly AcceptInvitationDto: {
            /**
             * @description What the key is for.
             * @example my HUD
             */
            readonly label?: string;
            /** @description What follows `#token=` in the invitation link. */
            readonly token: string;
        };
        /** @description What was declared. Each type of action adds fields of its own. */
        readonly Action: {
            readonly type: string;
            readonly actor?: string;
            readonly target?: string;
            readonly targets?: readonly string[];
            readonly text?: string;
            readonly rolls?: {
                readonly [key: string]: number | readonly number[];
            };
            readonly claims?: {
                readonly [key: string]: components["schemas"]["Value"];
            };
            readonly modifiers?: readonly components["schemas"]["Modifier"][];
            readonly distance?: number;
            /** @description Where it was read from. */
            readonly source?: components["schemas"]["Source"];
            readonly assumptions?: readonly components["schemas"]["Assumption"][];
            /** @description On `join`: who joins. */
            readonly combatant?: components["schemas"]["Entrant"];
        };
        readonly ActionAnswer: {
            readonly action: number;
            readonly values: {
                readonly [key: string]: components["schemas"]["Value"];
            };
            readonly findings: readonly components["schemas"]["Finding"][];
            readonly remarks: readonly components["schemas"]["Remark"][];
            /** @description One chat-ready line. */
            readonly text: string;
            readonly state: components["schemas"]["State"];
            readonly dice: readonly {
                readonly combatant: string;
                readonly purpose: string;
                readonly sides: number;
                readonly faces: readonly number[];
                readonly source: components["schemas"]["DiceSource"];
            }[];
            /** @description The dice of the retracted action that this one redoes. */
            readonly redrawOf?: {
                readonly action: number;
                readonly dice: readonly {
                    readonly combatant: string;
                    readonly purpose: string;
                    readonly sides: number;
                    readonly faces: readonly number[];
                    readonly source: components["schemas"]["DiceSource"];
                }[];
            };
            readonly revision: number;
            readonly hash: string;
        };
        readonly ActionDescription: {
            readonly type: string;
            readonly summary: string;
            /** @description Only a GM may ever send it. Others may still have a field that is the GM's alone. */
            readonly gmOnly: boolean;
            readonly rolls: {
                readonly [key: string]: number;
            };
            /** @description The rule behind each value. */
            readonly values: {
                readonly [key: string]: string;
            };
            readonly schema: {
                readonly [key: string]: unknown;
            };
        };
        readonly AddMemberDto: {
            /** @example Wren */
            readonly name: string;
            /**
             * @description By default, player.
             * @enum {string}
             */
            readonly role?: "player" | "recorder" | "staff" | "admin";
        };
        readonly AskToJoinDto: {
            /** @description What follows `#token=` in the joining link. */
            readonly token: string;
            /** @example Wren */
            readonly name: string;
            /** @description How staff know you. */
            readonly note?: string;
        };
        /** @description A doubt with the one question to put next. */
        readonly AskedDoubt: {
            /** @description `breach` is true of the answer under which it holds. */
            readonly choices: readonly {
                /** @enum {string} */
                readonly answer: "assumed" | "otherwise";
                readonly label: string;
                readonly breach: boolean;
            }[];
            /** @description One assumption may bear on several actions. */
            readonly id: string;
            readonly question: string;
            readonly source?: components["schemas"]["Source"];
            readonly action: number;
            readonly rule: string;
            readonly value?: string;
            readonly claimed?: components["schemas"]["Value"];
            readonly expected?: components["schemas"]["Value"];
            readonly message: string;
        };
        readonly AssignmentDto: {
            /**
             * @description A member's id, `me` or `none`.
             * @example me
             */
            readonly assignee: string;
        };
        /** @description Something that a draft took a log to mean, where it could mean something else. */
        readonly Assumption: {
            /** @description One assumption may bear on several actions. */
            readonly id: string;
            readonly question: string;
            /**
             * @description What staff answered before the fight was recorded.
             * @enum {string}
             */
            readonly answer?: "assumed" | "otherwise";
            readonly source?: components["schemas"]["Source"];
            /** @description This action's breaches that hold only as assumed. */
            readonly breaches?: readonly {
                readonly rule: string;
                readonly value?: string;
            }[];
            /** @description What the table claimed of this action, if it is otherwise. */
            readonly claims?: {
                readonly [key: string]: components["schemas"]["Value"];
            };
            readonly assumed: string;
            readonly otherwise: string;
        };
        readonly AuditNote: {
            readonly action: number;
            readonly rule: string;
            readonly message: string;
        };
        readonly AuditReport: {
            readonly ruleset: string;
            readonly rulesetVersion: number;
            readonly engineVersion: number;
            readonly actions: number;
            readonly findings: readonly components["schemas"]["AuditedFinding"][];
            /** @description Those that are still open: not answered, and on no action that a ruling has dealt with. */
            readonly doubts: readonly components["schemas"]["AskedDoubt"][];
            /** @description The actions with a figure that staff have said was misread. They can part the two results with no finding. */
            readonly misread?: readonly number[];
            readonly warnings: readonly components["schemas"]["AuditNote"][];
            readonly discretion: readonly components["schemas"]["AuditNote"][];
            readonly unchecked: readonly components["schemas"]["AuditNote"][];
            readonly readings: readonly components["schemas"]["OtherReading"][];
            /** @description As played, by action number. */
            readonly values: {
                readonly [key: string]: {
                    readonly [key: string]: components["schemas"]["Value"];
                };
            };
            readonly asPlayed: components["schemas"]["State"];
            readonly byRules: components["schemas"]["State"];
            /** @description Only once there has been a ruling. */
            readonly asRuled?: components["schemas"]["State"];
            /** @description Only where they say something else than the rules that the fight pinned. */
            readonly newest?: components["schemas"]["NewestRules"];
        };
        /** @description It leaves out the findings of older rules that the newest have cleared. */
        readonly AuditSummary: {
            readonly findings: number;
            readonly doubts: number;
            /** @description Those on which the result still rests. */
            readonly decisive: number;
            /** @description Those that rulings have dealt with. */
            readonly ruled: number;
            /** @description Those on the contested action. */
            readonly onAction: number;
            /** @description Of those that still count, the one to read first: decisive if any is, and on the contested action if any is. */
            readonly first: {
                readonly action: number;
                readonly rule: string;
                readonly message: string;
            } | null;
            readonly winnerAsPlayed: string | null;
            readonly winnerByRules: string | null;
        };
        readonly AuditedFinding: {
            readonly action: number;
            readonly rule: string;
            readonly value?: string;
            readonly claimed?: components["schemas"]["Value"];
            readonly expected?: components["schemas"]["Value"];
            readonly message: string;
            /** @description Putting this one right, alone, changes the winner. Null in a fight with too many findings to try them all. */
            readonly decisive: boolean | null;
            /** @description The same of the fight as ruled, where a later ruling has made that another answer. */
            readonly decisiveAsRuled?: boolean | null;
            /** @description It decided an earlier result, which this ruling withdrew before play went on. */
            readonly decidedUntil?: string;
            /**
             * @description A ruling has dealt with its action, or the fight as ruled no longer has this breach.
             * @enum {boolean}
             */
            readonly ruled?: true;
            /**
             * @description The newest rules find no such breach.
             * @enum {boolean}
             */
            readonly cleared?: true;
        };
        /** @description An attack that waits for its target's answer. */
        readonly Awaited: {
            readonly action: number;
            readonly by: string;
            readonly from: string;
            /** @description The types of action that answer it. */
            readonly responses: readonly string[];
            /** @description Whether going on without an answer leaves out a die that the rules call for. */
            readonly required: boolean;
            readonly details: {
                readonly [key: string]: unknown;
            };
        };
        readonly BackupSchedule: {
            readonly directory: string;
            readonly everyHours: number;
            readonly keep: number;
            readonly withoutHidden: boolean;
        };
        readonly BackupStatus: {
            /** @description Null if this node takes none. */
            readonly schedule: components["schemas"]["BackupSchedule"] | (never | null);
            readonly last: {
                readonly file: string;
                readonly takenAt: string;
                readonly ageSeconds: number;
            } | null;
            readonly kept: number;
            /** @description What went wrong with the latest attempt. */
            readonly problem: string | null;
        };
        readonly BalanceDto: {
            /** @example foe-journeys */
            readonly ruleset: string;
            /** @description By default, the game's example twice. */
            readonly sheets?: readonly Record<string, unknown>[];
            /** @description House rules to try, over the community's own. */
            readonly proposed?: Record<string, unknown>;
            /** @description The types of action to choose among. By default, the game's usual attack. */
            readonly use?: readonly string[];
            /** @description By default, 2000. */
            readonly fights?: number;
            /** @description The same seed gives the same report. By default, 1. */
            readonly seed?: number;
        };
        readonly BalanceReport: {
            readonly ruleset: string;
            readonly version: number;
            readonly seed: number;
            readonly actions: readonly string[];
            /** @description Where only a GM can end a fight: it was taken as lost by whoever first took this many blows. */
            readonly toBlows?: number;
            readonly present: components["schemas"]["Outlook"];
            readonly proposed?: components["schemas"]["Outlook"];
            /** @description What the proposal does to each side's chance. */
            readonly shifts?: readonly components["schemas"]["Shift"][];
        };
        readonly BlockDto: {
            /** @description A member's id. */
            readonly member: string;
        };
        readonly BlockList: {
            readonly blocked: readonly components["schemas"]["Named"][];
        };
        readonly Board: {
            readonly ruleset: string;
            readonly season: components["schemas"]["Season"] | (never | null);
            /** @description Only the fights with this tag are rated. */
            readonly tag?: string;
            /** @enum {string} */
            readonly of: "characters" | "factions";
            /** @description A long re-rating is under way, and this is the whole board as it stood before. */
            readonly updating: boolean;
            readonly total: number;
            readonly entries: readonly components["schemas"]["BoardEntry"][];
            /** @description The `offset` of the next page. */
            readonly next: number | null;
        };
        readonly BoardEffect: {
            readonly counted: boolean;
            readonly code: string;
            readonly reason: string;
            readonly changes: readonly components["schemas"]["RatingChangeView"][];
        };
        readonly BoardEntry: {
            /** @description Null on a board of factions. */
            readonly character: string | null;
            readonly faction: string | null;
            readonly wins: number;
            readonly losses: number;
            readonly draws: number;
            readonly rank: number;
            readonly name: string;
            readonly rating: number;
            readonly provisional: boolean;
            /** @description Wins in a row, or losses in a row as a negative number. */
            readonly streak: number;
            readonly bestStreak: number;
            readonly peak: number;
            readonly lastFightAt: string;
        };
        readonly BotList: {
            readonly bots: readonly components["schemas"]["BotView"][];
        };
        readonly BotView: {
            readonly name: string;
            /**
             * @description No node runs one that is `stopped`. The node of a `silent` one does not answer, and is about to be replaced.
             * @enum {string}
             */
            readonly state: "connected" | "connecting" | "down" | "silent" | "stopped";
            readonly node: string | null;
            readonly since: string;
            readonly lastError: {
                readonly time: string;
                readonly message: string;
            } | null;
        };
        /** @description One fight's whole stream, for anyone to check without the server. docs/evidence.md is its specification. */
        readonly Bundle: {
            readonly events: readonly components["schemas"]["PortableEvent"][];
            /** @enum {string} */
            readonly format: "encounter-log-bundle";
            readonly version: number;
            readonly stream: string;
            readonly exportedAt: string;
            /** @description How many events it has, and the hash of the last. */
            readonly length: number;
            readonly hash: string;
            readonly seal: components["schemas"]["Seal"];
        };
        /** @description Over every finished fight, rated or not, other than spars, annulled fights and likely duplicates. */
        readonly CareerStatistics: {
            readonly fights: number;
            readonly damageTaken: number;
            readonly timesDown: number;
            readonly timesFled: number;
            readonly timesYielded: number;
            readonly wins: number;
            readonly losses: number;
            readonly draws: number;
        };
        /** @description What earlier fights have cost a character. As a shortfall, it stays true when their sheet changes. */
        readonly CarryOver: {
            readonly damage: number;
            readonly used: {
                readonly [key: string]: number;
            };
            readonly wounds: {
                readonly [key: string]: number;
            };
            readonly statuses: readonly string[];
        };
        readonly ChallengeDto: {
            /** @description The id of one of your characters. */
            readonly character: string;
            /** @description Characters' ids. They fight on one side. */
            readonly opponents: readonly string[];
            /**
             * @description By default, pvp.
             * @enum {string}
             */
            readonly kind?: "pvp" | "sparring";
            /** @description The member who is asked to be its GM. */
            readonly gm?: string;
        };
        /** @description From 0 to 1. The true chance is within `margin` of it, 19 times in 20. */
        readonly Chance: {
            readonly count: number;
            readonly chance: number;
            readonly margin: number;
        };
        /** @description One thing that staff decide. Only `amend-sheet` and an amended `join` can hold a secret. */
        readonly Change: {
            /** @enum {string} */
            readonly type: "declare";
            readonly winner: string | null;
        } | {
            /** @enum {string} */
            readonly type: "annul";
        } | {
            /** @enum {string} */
            readonly type: "answer";
            readonly question: string;
            /** @enum {string} */
            readonly answer: "assumed" | "otherwise";
        } | {
            /** @enum {string} */
            readonly type: "reverse";
            readonly ruling: string;
        } | {
            /** @enum {string} */
            readonly type: "resume";
            readonly from: number;
        } | {
            /**
             * @description It leaves a void or retracted action so. Changes that were stored without this brought the action back.
             * @enum {boolean}
             */
            readonly keepsFate?: true;
            /** @enum {string} */
            readonly type: "correct" | "retract" | "void";
            readonly action: number;
        } | {
            /** @description Fields that staff named, and gave the value that they had. They hold if an earlier ruling is reversed. */
            readonly reaffirmed?: readonly components["schemas"]["FieldPath"][];
            /**
             * @description Staff did not ask for it: it is what the other amendments come to, after its own ruling's reversals.
             * @enum {boolean}
             */
            readonly restated?: true;
            /** @enum {string} */
            readonly type: "amend-sheet";
            readonly combatant: string;
            readonly sheet: {
                readonly [key: string]: unknown;
            };
        } | {
            /** @description Fields that staff named, and gave the value that they had. They hold if an earlier ruling is reversed. */
            readonly reaffirmed?: readonly components["schemas"]["FieldPath"][];
            /**
             * @description Staff did not ask for it: it is what the other amendments come to, after its own ruling's reversals.
             * @enum {boolean}
             */
            readonly restated?: true;
            /**
             * @description It leaves a void or retracted action so. Changes that were stored without this brought the action back.
             * @enum {boolean}
             */
            readonly keepsFate?: true;
            /** @enum {string} */
            readonly type: "amend";
            readonly action: number;
            /** @description The whole declaration as amended, without its prose. */
            readonly declaration: components["schemas"]["Action"];
            readonly values?: {
                readonly [key: string]: components["schemas"]["Value"];
            };
        };
        readonly ChangeHouseRulesDto: {
            /** @description What you last saw of the fields that you change. If one differs now: 412. */
            readonly was?: Record<string, unknown>;
            /** @description The house rules to change, by name. Null goes back to the game's own. */
            readonly options: Record<string, unknown>;
        };
        readonly CharacterDice: {
            readonly character: components["schemas"]["Named"];
            /** @description Oldest first. `z` is that month's luck alone. */
            readonly months: readonly {
                readonly month: string;
                readonly source: string;
                readonly rolls: number;
                readonly z: number;
            }[];
            readonly server: components["schemas"]["DiceReport"];
            readonly reported: components["schemas"]["DiceReport"];
        };
        readonly CharacterFlag: {
            /** @enum {string} */
            readonly kind: "two-fights" | "wrong-start";
            /** @description For `two-fights`, the other fight. */
            readonly other?: string;
            readonly character: string;
            readonly encounter: string;
            readonly startedAt: string;
            readonly message: string;
        };
        readonly CharacterList: {
            readonly characters: readonly components["schemas"]["ListedCharacter"][];
            readonly next: string | null;
        };
        /** @description Something about one of a character's fights that is nobody's fault. */
        readonly CharacterNote: {
            readonly character: string;
            readonly encounter: string;
            readonly startedAt: string;
            readonly message: string;
        };
        readonly CharacterState: {
            /** @description The moment described: now, or the `at` that was asked for. */
            readonly at: string;
            /** @description The approved sheet as a fight would take it then, with every entry that it names spelled out. */
            readonly spelledOut: {
                readonly [key: string]: unknown;
            } | null;
            /** @description How that sheet stands to the tables as they are now. */
            readonly tableUses: readonly components["schemas"]["Use"][];
            /** @description The same of a sheet that is waiting, for those who may see it. */
            readonly waitingTableUses: readonly components["schemas"]["Use"][];
            readonly condition: components["schemas"]["Condition"] | (never | null);
            readonly record: components["schemas"]["CareerStatistics"];
            /** @description Fights in progress at that moment. */
            readonly fighting: readonly string[];
            readonly flags: readonly components["schemas"]["CharacterFlag"][];
            readonly notes: readonly components["schemas"]["CharacterNote"][];
            /** @description Null unless they have no hit points left, and so cannot duel. */
            readonly down: components["schemas"]["Down"] | (never | null);
            readonly id: string;
            readonly name: string;
            readonly ruleset: string;
            readonly owner: components["schemas"]["Named"] | (never | null);
            readonly faction: string | null;
            /** @description A sheet is waiting for staff. */
            readonly pending: boolean;
            readonly revision: number;
            /** @description The caller's role over it, and the fight that makes that a player's, if one does. */
            readonly you: {
                /** @enum {string} */
                readonly role: "admin" | "player" | "recorder" | "staff";
                readonly recusedBy: string | null;
            };
            readonly registeredAt: string;
            readonly formerNames: readonly string[];
            /** @description The approved sheet. Null until a player's first has been approved. */
            readonly sheet: {
                readonly [key: string]: unknown;
            } | null;
            readonly sheetVersion: number | null;
            /** @description Newest first. Only the owner and staff see those that are not approved. */
            readonly sheets: readonly components["schemas"]["SheetView"][];
        };
        /** @description What a write to a character answers. */
        readonly CharacterView: {
            readonly revision: number;
            /** @description The caller's role over it, and the fight that makes that a player's, if one does. */
            readonly you: {
                /** @enum {string} */
                readonly role: "admin" | "player" | "recorder" | "staff";
                readonly recusedBy: string | null;
            };
            readonly registeredAt: string;
            readonly formerNames: readonly string[];
            /** @description The approved sheet. Null until a player's first has been approved. */
            readonly sheet: {
                readonly [key: string]: unknown;
            } | null;
            readonly sheetVersion: number | null;
            /** @description Newest first. Only the owner and staff see those that are not approved. */
            readonly sheets: readonly components["schemas"]["SheetView"][];
            readonly id: string;
            readonly name: string;
            readonly ruleset: string;
            readonly owner: components["schemas"]["Named"] | (never | null);
            readonly faction: string | null;
            /** @description A sheet is waiting for staff. */
            readonly pending: boolean;
        };
        /** @description A line of the fight, as it is shown beside the draft and stored with the encounter. */
        readonly ChosenLine: {
            /** @description ISO 8601, with as much as the log tells: `20:05`, `2025-03-14T20:05:41`, `2025-03-14T20:05:41.204+00:00`. */
            readonly time: string | null;
            readonly speaker: string | null;
            /** @enum {string} */
            readonly kind: "emote" | "say" | "status";
            /** @description An emote's text leaves out the speaker's name. */
            readonly text: string;
            readonly log: number;
            readonly line: number;
        };
        readonly CombatantState: {
            readonly status: components["schemas"]["Presence"];
            readonly hp: number | null;
            readonly maxHp: number | null;
            readonly damageTaken: number;
            readonly wounds: {
                readonly [key: string]: number;
            };
            readonly tallies: {
                readonly [key: string]: number;
            };
            readonly resources: {
                readonly [key: string]: number;
            };
            readonly capacity: {
                readonly [key: string]: number;
            };
            readonly statuses: readonly components["schemas"]["StatusState"][];
            readonly at: components["schemas"]["Point"] | (never | null);
            readonly name: string;
            readonly side: string;
            readonly npc: boolean;
            readonly character?: string;
            readonly faction?: string;
        } & {
            readonly [key: string]: unknown;
        };
        /** @description Who a combatant is and how they fare, without their sheet or the rules' bookkeeping. */
        readonly CombatantSummary: {
            readonly status: components["schemas"]["Presence"];
            readonly damageTaken: number;
            /** @description Null in a game without hit points. */
            readonly hp: number | null;
            readonly maxHp: number | null;
            readonly resources: {
                readonly [key: string]: number;
            };
            /** @description What each resource holds when it is full. */
            readonly capacity: {
                readonly [key: string]: number;
            };
            readonly wounds: {
                readonly [key: string]: number;
            };
            readonly tallies: {
                readonly [key: string]: number;
            };
            readonly statuses: readonly components["schemas"]["Status"][];
            /** @description Statuses that the state also shows as a true or false of their own. */
            readonly flags: readonly string[];
            readonly id: string;
            readonly name: string;
            readonly side: string;
            readonly npc: boolean;
            readonly character?: string;
            /** @description The member who may act for this combatant. */
            readonly owner?: string;
            readonly faction?: string;
        };
        readonly CommunitySettings: {
            readonly name: string;
            /** @description How long after a fight ends its participants may contest it. */
            readonly disputeWindowDays: number;
            /** @description Whether a fight that a breach decided stays out of the boards until staff have looked at it. */
            readonly holdUnreviewed: boolean;
            /** @description Whether someone with no key may read the boards and the feed of results, and so whether a board can be embedded. */
            readonly publicBoards: boolean;
            /** @description By ruleset: the house rules that a fight opens with unless it names its own. */
            readonly houseRules: {
                readonly [key: string]: {
                    readonly [key: string]: unknown;
                };
            };
        };
        readonly Comparison: {
            readonly asPlayed: components["schemas"]["State"];
            readonly byRules: components["schemas"]["State"];
            /** @description Only once there has been a ruling. */
            readonly asRuled?: components["schemas"]["State"];
            /** @description The first action at which the views differ in a die, a value or the state. 0 is the opening, and null is none. */
            readonly partsAt: number | null;
            readonly revision: number;
            readonly hash: string;
        };
        readonly ComplaintDto: {
            /** @example Ash needed 40 to hit, not 35. */
            readonly reason: string;
            /**
             * @description Without it, the whole fight is contested.
             * @example 3
             */
            readonly action?: number;
        };
        /** @enum {string} */
        readonly ComplaintState: "open" | "overturned" | "rejected" | "upheld" | "withdrawn";
        readonly Condition: {
            readonly hp: number | null;
            readonly maxHp: number | null;
            /** @description What is left of each resource that outlasts a fight, such as AP and items. */
            readonly resources: {
                readonly [key: string]: number;
            };
            readonly capacity: {
                readonly [key: string]: number;
            };
            readonly wounds: {
                readonly [key: string]: number;
            };
            /** @description Such as `bounty`. */
            readonly statuses: readonly string[];
        };
        /**
         * @description A fight that one of its parties entered, and that touches someone else's character, is only their word until it is confirmed. It is `held` meanwhile, unless it was stored without `openedByParty`: then it is only `unconfirmed`.
         * @enum {string}
         */
        readonly Confirmation: "confirmed" | "held" | "not-needed" | "unconfirmed";
        readonly CopyDto: {
            /**
             * @description The file's name, which may give its date.
             * @example 2026-03-14.log
             */
            readonly name?: string;
            /**
             * @description By default it is detected.
             * @enum {string}
             */
            readonly format?: "second-life" | "second-life-window" | "mirc" | "hexchat" | "irssi" | "weechat" | "znc" | "irc" | "minecraft" | "discord-json" | "discord-text" | "discord-csv" | "discord-paste" | "forum";
            /**
             * @description For dates such as 03/04/2025.
             * @enum {string}
             */
            readonly dateOrder?: "day-first" | "month-first";
            /** @description A log that was sent to /v1/imports/logs. */
            readonly id?: string;
            /**
             * @description Instead of an id: the log itself.
             * @example [21:03] <Dice> Ash rolls 1d100: 62
             */
            readonly text?: string;
            /** @description The fight's first line. */
            readonly from?: number;
            /** @description The fight's last line. */
            readonly to?: number;
        };
        readonly CopyList: {
            /** @description `fighters` are the names of its author's combatants, since not every reader may know members' names. */
            readonly copies: readonly {
                /** @description The member who sent the command. */
                readonly author: string;
                /** @description The server's time, as ISO 8601 in UTC. It orders nothing. */
                readonly time: string;
                readonly file: string;
                readonly format: string;
                readonly digest: string;
                /** @description The quoted log that it was compared with. */
                readonly of?: string;
                /** @description How many of its lines the fight's own log has too. */
                readonly shared: number;
                readonly differences: readonly components["schemas"]["DifferenceView"][];
                readonly lines: readonly components["schemas"]["ShownLine"][];
                readonly fighters: readonly string[];
            }[];
        };
        readonly CopyView: {
            /** @description How many of its lines the fight's own log has too. */
            readonly shared: number;
            readonly differences: readonly components["schemas"]["DifferenceView"][];
            readonly lines: readonly components["schemas"]["ShownLine"][];
            readonly file: string;
            readonly format: string;
            readonly digest: string;
            /** @description The quoted log that it was compared with. */
            readonly of?: string;
        };
        readonly CreateSeasonDto: {
            /** @example Spring 2026 */
            readonly name: string;
            /**
             * @description A date with the year first, and perhaps a time.
             * @example 2026-03-14
             */
            readonly startsAt: string;
            /**
             * @description A date with the year first, and perhaps a time. A date alone takes in the whole of that day. Null leaves it open.
             * @example 2026-03-14
             */
            readonly endsAt?: string | null;
        };
        /** @description One thing that a ruling decided, in words. */
        readonly Decided: {
            /** @description The action that it is about, if any. */
            readonly action?: number;
            /** @description The combatant whose sheet it is about, if any. */
            readonly combatant?: string;
            readonly text: string;
        };
        readonly DecisionDto: {
            /** @enum {string} */
            readonly outcome: "upheld" | "rejected";
            /** @example The roll would have hit either way. */
            readonly reason: string;
        };
        readonly DefinitionDto: {
            /** @description The text of a game file. */
            readonly definition: string;
        };
        readonly DiceFlags: {
            readonly tested: number;
            readonly flagged: readonly {
                readonly character: components["schemas"]["Named"];
                readonly source: string;
                readonly report: components["schemas"]["DiceReport"];
            }[];
        };
        readonly DiceReport: {
            readonly rolls: number;
            readonly distributions: readonly components["schemas"]["Distribution"][];
            readonly luck: components["schemas"]["Luck"];
            /** @description The chance that the most used die would be at least this uneven if fair; null with too few rolls of it. */
            readonly evenness: number | null;
            /** @description How many samples were tested alongside this one, itself included. */
            readonly tested: number;
            readonly verdict: components["schemas"]["DiceVerdict"];
            readonly flagged: boolean;
            readonly summary: string;
        };
        /** @enum {string} */
        readonly DiceSource: "reported" | "server";
        /** @enum {string} */
        readonly DiceVerdict: "ordinary" | "too-few" | "too-lucky" | "too-unlucky" | "uneven";
        readonly DifferenceView: {
            /** @description The actions that were read from its quoted lines. */
            readonly actions: readonly number[];
            /** @description What the fight's own log has here, and what the copy has. Either may have nothing. */
            readonly quoted: readonly components["schemas"]["ShownLine"][];
            readonly copied: readonly components["schemas"]["ShownLine"][];
        };
        readonly DiscordCodeDto: {
            /** @description The `code` that Discord sent the browser back with. */
            readonly code: string;
        };
        readonly DiscordRoles: {
            readonly roles: readonly components["schemas"]["RoleMapping"][];
        };
        readonly DiscordRolesDto: {
            /** @description What you last saw of the fields that you change. If one differs now: 412. */
            readonly was?: Record<string, unknown>;
            readonly roles: readonly components["schemas"]["RoleMappingDto"][];
        };
        readonly DisputeQueue: {
            readonly disputes: readonly components["schemas"]["QueuedDispute"][];
            /** @description Send it as `after` for the next page. */
            readonly next: string | null;
        };
        /** @enum {string} */
        readonly DisputeState: "open" | "rejected" | "upheld" | "withdrawn";
        readonly DisputeView: {
            readonly id: string;
            readonly encounter: {
                readonly id: string;
                readonly title: string;
                readonly ruleset: string;
            };
            /** @description Null when the whole fight is contested. */
            readonly action: number | null;
            readonly state: components["schemas"]["DisputeState"];
            readonly appealed: boolean;
            /** @description The thread's entry that appealed. */
            readonly appeal: components["schemas"]["ThreadEntry"] | (never | null);
            readonly reason: string | null;
            readonly openedBy: components["schemas"]["Named"];
            readonly onBehalfOf: string | null;
            readonly openedAt: string;
            /** @description When it was opened or, after an appeal, appealed. */
            readonly waitingSince: string;
            readonly assignee: components["schemas"]["Named"] | (never | null);
            readonly thread: readonly components["schemas"]["ThreadEntry"][];
            /** @description What the caller may do now. `decide` also means that they may settle it with a ruling. */
            readonly may: readonly ("appeal" | "assign" | "decide" | "hide" | "post" | "withdraw")[];
            /** @description The staff to whom the caller may give it. */
            readonly assignable: readonly components["schemas"]["Named"][];
            readonly complaint: components["schemas"]["ComplaintState"];
            /** @description "Overturned on appeal" */
            readonly standing: string;
        };
        readonly Distribution: {
            readonly sides: number;
            readonly rolls: number;
            readonly mean: number;
            readonly fairMean: number;
            /** @description How often each face came up, from 1. */
            readonly counts: readonly number[];
        };
        readonly Down: {
            /** @description When rest gives them a hit point back. Null where only a healing will. */
            readonly until: string | null;
        };
        readonly DraftAnswer: {
            readonly basis: components["schemas"]["DraftBasis"];
            /** @description The report that the recorded fight will have. */
            readonly audit: components["schemas"]["AuditReport"];
            /** @description The fight file that is recorded. */
            readonly fight: {
                readonly [key: string]: unknown;
            };
            /** @description The same with its sheets, health and house rules written out, for `encounter-log audit`. */
            readonly standalone: {
                readonly [key: string]: unknown;
            };
            /** @description For `If-Match`, to record this draft and no other. */
            readonly digest: string;
            /** @description In the order given, each under a name of its own. */
            readonly logs: readonly {
                /** @enum {string} */
                readonly format: "discord-csv" | "discord-json" | "discord-paste" | "discord-text" | "forum" | "hexchat" | "irc" | "irssi" | "minecraft" | "mirc" | "second-life" | "second-life-window" | "unknown" | "weechat" | "znc";
                readonly name: string;
                /** @description SHA-256, in hex, of the file exactly as it was given. */
                readonly digest: string;
            }[];
            /** @description The ids of those who open the fight, in order. The rest come in by a `join`. */
            readonly combatants: readonly string[];
            readonly actions: readonly components["schemas"]["DraftedAction"][];
            /** @description The open ones first, and of those the weightiest. */
            readonly questions: readonly components["schemas"]["Question"][];
            readonly warnings: readonly components["schemas"]["Warning"][];
            /** @description Lines that look like a roll and were not read as one. */
            readonly unreadRolls: readonly components["schemas"]["Place"][];
            readonly speakers: readonly components["schemas"]["Speaker"][];
            readonly lines: readonly components["schemas"]["ChosenLine"][];
            /** @description As played, after the last action. */
            readonly state: components["schemas"]["State"];
            /** @description When the last action was posted, if the log gives a date. */
            readonly playedAt?: string;
        };
        /** @description What a draft was judged against. */
        readonly DraftBasis: {
            /** @description The date of its sheets, health and house rules. Null where neither staff nor the log gave one: they are today's. */
            readonly playedAt: string | null;
            /** @description Everyone who was listed, whether they open the fight or join it. */
            readonly fighters: readonly {
                readonly id: string;
                readonly name: string;
                readonly side: string;
                readonly character?: string;
            }[];
            /** @description The community's house rules are no longer those of that date. */
            readonly houseRulesChanged: boolean;
            /** @description The caller may not see the secret parts of the characters' sheets, so only the record is judged with them. */
            readonly lacksSecrets: boolean;
        };
        readonly DraftDto: {
            readonly logs: readonly components["schemas"]["StretchDto"][];
            /** @description A fight file without its actions. */
            readonly fight: Record<string, unknown>;
            readonly speakers?: readonly components["schemas"]["MatchDto"][];
            /** @description The chosen answer, by question id. */
            readonly answers?: Record<string, unknown>;
            /** @description By a drafted action's key, the actions that take its place. */
            readonly edits?: Record<string, unknown>;
        };
        readonly DraftedAction: {
            readonly number: number;
            readonly key: string;
            /** @description As it stands in a fight file. */
            readonly action: {
                readonly [key: string]: unknown;
            };
            readonly headline: string;
            readonly places: readonly components["schemas"]["Place"][];
            readonly findings: readonly components["schemas"]["Finding"][];
            /** @description Each has the `id` of the question that settles it. */
            readonly doubts: readonly components["schemas"]["AskedDoubt"][];
            readonly edited: boolean;
            /** @description The combatants whose secrets the rules look at to judge it. */
            readonly secretsUsed?: readonly string[];
        };
        readonly DuelList: {
            readonly duels: readonly components["schemas"]["DuelView"][];
            /** @description Send it as `after` for the next page. */
            readonly next: string | null;
        };
        /** @enum {string} */
        readonly DuelState: "agreed" | "begun" | "called-off" | "declined" | "expired" | "open" | "withdrawn";
        readonly DuelView: {
            readonly id: string;
            /** @description Such as "Ash against Bo". */
            readonly title: string;
            readonly state: components["schemas"]["DuelState"];
            readonly ruleset: string;
            /** @enum {string} */
            readonly kind: "pvp" | "sparring";
            readonly challenger: components["schemas"]["DuellistView"];
            readonly opponents: readonly components["schemas"]["DuellistView"][];
            /** @description Null if it needs none. `member` is null while any GM may take it on. */
            readonly gm: {
                readonly member: components["schemas"]["Named"] | (never | null);
                readonly agreed: boolean;
            } | null;
            readonly issuedAt: string;
            readonly expiresAt: string;
            readonly declinedBy: components["schemas"]["Named"] | (never | null);
            /** @description Why it was called off. */
            readonly reason: string | null;
            /** @description Its fight, once everyone has accepted. */
            readonly encounter: string | null;
            /** @description What the caller may do now. `run` is agreeing to be its GM. */
            readonly may: readonly ("accept" | "decline" | "run" | "withdraw")[];
        };
        readonly DuellistView: {
            readonly character: components["schemas"]["Named"];
            readonly player: components["schemas"]["Named"];
            readonly accepted: boolean;
        };
        readonly DuplicateList: {
            readonly duplicates: readonly {
                readonly encounter: string;
                readonly title: string | null;
                readonly of: string;
                /** @description Why the caller must leave it to someone else on staff. */
                readonly recusal?: string;
            }[];
        };
        /** @description What a new version does to something that the community has already. */
        readonly Effect: {
            /** @description Such as a character's name. */
            readonly on: string;
            readonly character?: string;
            readonly message: string;
            /** @description The version cannot be published while this is so. */
            readonly blocks: boolean;
        };
        /** @description Ready to paste. */
        readonly EmbedCodes: {
            /** @description The addresses of the page and of the image. */
            readonly page: string;
            readonly image: string;
            readonly html: string;
            readonly bbcode: string;
            readonly markdown: string;
        };
        readonly EncounterList: {
            readonly encounters: readonly components["schemas"]["EncounterSummary"][];
            /** @description The `after` of the next page. A page can be short and still have one. */
            readonly next: string | null;
        };
        readonly EncounterSummary: {
            readonly id: string;
            readonly title: string | null;
            readonly tags: readonly string[];
            readonly ruleset: string;
            readonly kind: string;
            /** @description `playedAt`, or else when it was opened. The list is in this order, newest first. */
            readonly date: string;
            readonly endedAt: string | null;
            /** @enum {string} */
            readonly result: "annulled" | "draw" | "unfinished" | "won";
            readonly winner: string | null;
            /** @description A ruling left it open from this action. */
            readonly suspendedFrom?: number;
            /** @description As it was played. */
            readonly findings: number;
            /** @description Those that no ruling has dealt with, and that the newest rules have not cleared. */
            readonly openFindings: number;
            /** @description Those that are still open. */
            readonly doubts: number;
            /**
             * @description `open` while any is; otherwise how the latest ended. Null for anyone but staff and those in the fight.
             * @enum {string|null}
             */
            readonly dispute: "none" | "open" | "rejected" | "upheld" | "withdrawn" | null;
            /**
             * @description `dispute` is the state of an appeal, and not of the complaint.
             * @enum {boolean}
             */
            readonly ofAppeal?: true;
            /** @description What became of that dispute's complaint, and the same in words. */
            readonly complaint?: components["schemas"]["ComplaintState"];
            readonly standing?: string;
            /** @description Why it does not count towards ratings yet, though it may. */
            readonly heldOut?: string;
            readonly confirmation: components["schemas"]["Confirmation"];
            readonly public: boolean;
            readonly combatants: readonly {
                readonly id: string;
                readonly name: string;
                readonly side: string;
                readonly character: string | null;
            }[];
        };
        readonly EncounterView: {
            readonly id: string;
            /** @description Rulings applied. */
            readonly state: components["schemas"]["State"];
            readonly title?: string;
            readonly tags: readonly string[];
            readonly ruleset: string;
            readonly rulesetVersion: number;
            readonly engineVersion: number;
            readonly options: {
                readonly [key: string]: unknown;
            };
            readonly mode: components["schemas"]["Mode"];
            readonly dice: components["schemas"]["DiceSource"];
            readonly public: boolean;
            readonly shared: boolean;
            readonly imported: boolean;
            /** @description One of its players sent in the log that it was read from. */
            readonly submitted: boolean;
            /** @description How many copies of that log other players have added. */
            readonly copies: number;
            readonly confirmation: components["schemas"]["Confirmation"];
            readonly openedBy: string;
            readonly openedAt: string;
            /** @description The date that it was given, if it was played elsewhere. */
            readonly playedAt?: string;
            readonly endedAt?: string;
            readonly actions: number;
            readonly rulings: number;
            /** @description A ruling left it open from this action: staff must declare a result or resume play. */
            readonly suspendedFrom?: number;
            /** @description In the order in which they entered, each with as much of their sheet as the viewer may see. */
            readonly combatants: readonly components["schemas"]["Entrant"][];
            readonly seeds: readonly components["schemas"]["SeedView"][];
            /** @description What staff have hidden, and why. */
            readonly hidings: readonly components["schemas"]["HidingView"][];
            readonly you: {
                readonly plays: boolean;
                readonly runs: boolean;
                readonly judges: boolean;
                readonly undoes: boolean;
                readonly shares: boolean;
                readonly confirms: boolean;
                /** @description They may add their own copy of its log. */
                readonly copies: boolean;
                /** @description Why someone on staff has only a player's powers here. */
                readonly recusal?: string;
                readonly actsFor: readonly string[];
            };
            readonly revision: number;
            readonly hash: string;
        };
        readonly EngineProblem: {
            /** @description Such as `actions[2].rolls.hit`. Empty for the whole document. */
            readonly field: string;
            readonly message: string;
        };
        readonly Entrant: {
            /** @description Whole, with its secret parts. */
            readonly sheet: {
                readonly [key: string]: unknown;
            };
            readonly at?: components["schemas"]["Point"];
            readonly toll?: components["schemas"]["CarryOver"];
            readonly id: string;
            readonly name: string;
            readonly side: string;
            readonly npc: boolean;
            readonly character?: string;
            /** @description The member who may act for this combatant. */
            readonly owner?: string;
            readonly faction?: string;
        };
        /** @description One named thing of a game: a skill, a spell, a suit of armour. */
        readonly Entry: {
            readonly name: string;
        } & {
            readonly [key: string]: unknown;
        };
        readonly Envelope: {
            readonly format: number;
            /** @description The member who sent the command. */
            readonly author: string;
            /** @description The server's time, as ISO 8601 in UTC. It orders nothing. */
            readonly time: string;
            readonly command: string;
            /** @description On the closing event of a command that came with an idempotency key: a keyed digest of what was asked. */
            readonly request?: string;
            /** @description The event's place in its command, from 0. */
            readonly index: number;
            /** @description A command counts only once its closing event is stored. */
            readonly closes: boolean;
            readonly previous: string;
            readonly digests?: readonly components["schemas"]["PartDigest"][];
        };
        /** @description What erasing a member would take out of every read, as things stand. */
        readonly ErasurePreview: {
            readonly keys: number;
            readonly accounts: number;
            /** @description The fights that hold any of the next three. */
            readonly fights: number;
            readonly posts: number;
            /** @description Those that they spoke, and those of the copies that they added. */
            readonly lines: number;
            readonly messages: number;
            readonly sheetNotes: number;
            /** @description The speakers whose lines these are. */
            readonly speakers: readonly string[];
            /** @description The names of their characters, which stay. */
            readonly characters: readonly string[];
        };
        readonly EventPage: {
            readonly events: readonly components["schemas"]["EventView"][];
            /** @description The `after` of the next page, or null at the end. */
            readonly next: number | null;
        };
        readonly EventView: {
            readonly revision: number;
            readonly type: string;
            /** @description The action that it belongs to or is about. */
            readonly action: number | null;
            readonly data: unknown;
            readonly hash: string;
            readonly author: string;
            readonly time: string;
            /** @description What has been left out of `data` for this viewer. */
            readonly withheld?: readonly components["schemas"]["Path"][];
        };
        /** @description A moment at which a status ends. Turns are one combatant's own, so others can join and leave without moving it. */
        readonly Expiry: {
            readonly combatant: string;
            readonly turn: number;
            /** @enum {string} */
            readonly at: "end" | "start";
        } | {
            readonly round: number;
        };
        readonly Fact: {
            /** @enum {string} */
            readonly type: "LapStarted";
        } | {
            /** @enum {string} */
            readonly type: "ActedBeforeInitiative";
            readonly combatant: string;
        } | {
            /** @enum {string} */
            readonly type: "Announced";
            readonly text: string;
        } | {
            /** @enum {string} */
            readonly type: "CombatantFell";
            readonly combatant: string;
        } | {
            /** @enum {string} */
            readonly type: "CombatantFled";
            readonly combatant: string;
        } | {
            /** @enum {string} */
            readonly type: "CombatantRose";
            readonly combatant: string;
        } | {
            /** @enum {string} */
            readonly type: "CombatantYielded";
            readonly combatant: string;
        } | {
            /** @description A side. Null for a draw, and for an annulled fight. */
            readonly winner: string | null;
            /** @enum {string} */
            readonly how: "annulled" | "called" | "declared" | "fought";
            /** @enum {string} */
            readonly type: "FightEnded";
        } | {
            readonly turn: string | null;
            readonly awaiting: readonly components["schemas"]["Awaited"][];
            /** @enum {string} */
            readonly type: "FightResumed";
        } | {
            /** @enum {string} */
            readonly type: "FightUndetermined";
            readonly action: number;
        } | {
            /** @enum {string} */
            readonly type: "KindChanged";
            /** @enum {string} */
            readonly kind: "pve" | "pvp" | "sparring";
        } | {
            /** @enum {string} */
            readonly type: "Noted";
            readonly combatant?: string;
            readonly note: string;
            readonly value: unknown;
        } | {
            /** @enum {string} */
            readonly type: "OrderSet";
            readonly order: readonly string[];
        } | {
            readonly action: number;
            readonly by: string;
            readonly from: string;
            /** @description The types of action that answer it. */
            readonly responses: readonly string[];
            /** @description Whether going on without an answer leaves out a die that the rules call for. */
            readonly required: boolean;
            readonly details: {
                readonly [key: string]: unknown;
            };
            /** @enum {string} */
            readonly type: "ResponseAwaited";
        } | {
            /** @enum {string} */
            readonly type: "ResponseSettled";
            readonly action: number;
            readonly from: string;
            /** @enum {boolean} */
            readonly lapsed?: true;
        } | {
            /** @enum {string} */
            readonly type: "RoundStarted";
            readonly round: number;
            /** @enum {boolean} */
            readonly initiativeDue?: true;
        } | {
            /** @enum {string} */
            readonly type: "TurnSkipped";
            readonly combatant: string;
        } | {
            /** @enum {string} */
            readonly type: "CombatantMoved";
            readonly combatant: string;
            readonly to?: components["schemas"]["Point"];
            readonly distance?: number;
            readonly cause?: string;
        } | {
            /** @enum {string} */
            readonly type: "DamageTaken";
            readonly combatant: string;
            readonly amount: number;
            readonly hp: number;
            readonly by?: string;
            readonly cause?: string;
        } | {
            /** @enum {string} */
            readonly type: "DiceRolled";
            readonly combatant: string;
            readonly purpose: string;
            readonly sides: number;
            readonly faces: readonly number[];
            readonly source: components["schemas"]["DiceSource"];
        } | {
            /** @enum {string} */
            readonly type: "HealthRestored";
            readonly combatant: string;
            readonly amount: number;
            readonly hp: number;
            readonly cause?: string;
        } | {
            /** @enum {string} */
            readonly type: "InitiativeRolled";
            readonly combatant: string;
            readonly total: number;
            /** @enum {boolean} */
            readonly replacing?: true;
        } | {
            /** @enum {string} */
            readonly type: "ResourceGained";
            readonly combatant: string;
            readonly resource: string;
            readonly amount: number;
            readonly left: number;
        } | {
            /** @enum {string} */
            readonly type: "ResourceSpent";
            readonly combatant: string;
            readonly resource: string;
            readonly amount: number;
            readonly left: number;
        } | {
            /** @enum {string} */
            readonly type: "SlotSpent";
            readonly combatant: string;
            readonly slot: string;
            /** @enum {boolean} */
            readonly early?: true;
        } | {
            /** @enum {string} */
            readonly type: "StatusEnded";
            readonly combatant: string;
            readonly status: string;
        } | {
            /** @enum {string} */
            readonly type: "StatusStarted";
            readonly combatant: string;
            readonly status: components["schemas"]["Status"];
        } | {
            /** @enum {string} */
            readonly type: "Tallied";
            readonly combatant: string;
            readonly tally: string;
            readonly by: number;
        } | {
            /** @enum {string} */
            readonly type: "TurnPassed";
            readonly combatant: string;
            /** @enum {boolean} */
            readonly lost?: true;
        } | {
            /** @enum {string} */
            readonly type: "TurnStarted";
            readonly combatant: string;
            readonly inPlaceOf?: string;
        } | {
            /** @enum {string} */
            readonly type: "WoundTaken";
            readonly combatant: string;
            readonly severity: string;
            readonly by?: string;
            readonly attack?: number;
        } | {
            /** @enum {string} */
            readonly type: "WoundsEscalated";
            readonly combatant: string;
            readonly from: string;
            readonly count: number;
            readonly to: string;
        } | {
            /** @enum {string} */
            readonly type: "WoundsHealed";
            readonly combatant: string;
            readonly severity: string;
            readonly count: number;
        } | {
            readonly name: string;
            readonly side: string;
            readonly npc: boolean;
            readonly character?: string;
            /** @description The member who may act for this combatant. */
            readonly owner?: string;
            readonly faction?: string;
            /** @enum {string} */
            readonly type: "CombatantJoined";
            readonly combatant: string;
            readonly at?: components["schemas"]["Point"];
            readonly sheet: {
                readonly [key: string]: unknown;
            };
            readonly vitals: components["schemas"]["Vitals"];
        };
        readonly FarmingReport: {
            readonly from: string;
            readonly to: string;
            readonly patterns: readonly {
                /** @enum {string} */
                readonly kind: "feeder" | "repeat-wins" | "walkovers" | "win-trading";
                readonly character: components["schemas"]["Named"];
                readonly opponents: readonly components["schemas"]["Named"][];
                readonly encounters: readonly string[];
                readonly why: string;
            }[];
        };
        /**
         * @description Null where it made no difference to anyone's harm, cut both ways, or cannot be worked out.
         * @enum {string|null}
         */
        readonly Favour: "author" | "opponent" | null;
        readonly Feed: {
            readonly results: readonly components["schemas"]["FeedEntry"][];
            /** @description Ask for what follows with this as `after`, now or later. Null only while the feed is empty. */
            readonly next: string | null;
            readonly more: boolean;
        };
        readonly FeedEntry: {
            readonly cursor: string;
            /**
             * @description A correction replaces the fight's earlier entry. A retraction withdraws it, perhaps until a later result.
             * @enum {string}
             */
            readonly type: "correction" | "result" | "retraction";
            readonly encounter: string;
            readonly ruleset: string;
            readonly endedAt: string;
            readonly winner: string | null;
            readonly draw: boolean;
            /** @description Empty in a retraction. */
            readonly sides: readonly {
                readonly side: string;
                readonly characters: readonly {
                    readonly id: string;
                    readonly name: string;
                    readonly faction: string | null;
                }[];
            }[];
            /** @description `counted`, or why it was retracted. */
            readonly code: string;
        };
        readonly FieldChange: {
            /** @description Such as `effects.hitBonus`. */
            readonly field: string;
            readonly before: unknown;
            readonly after: unknown;
        };
        readonly FieldError: {
            /** @description A path into the request, such as `combatants[1].sheet.level`. */
            readonly field: string;
            readonly message: string;
        };
        /** @description The way to a field, such as `['rolls', 'hit']`. */
        readonly FieldPath: readonly string[];
        readonly FightDice: {
            readonly combatants: readonly {
                readonly id: string;
                readonly name: string;
                readonly server: components["schemas"]["DiceReport"];
                readonly reported: components["schemas"]["DiceReport"];
                readonly character: string | null;
            }[];
        };
        readonly FightDisputes: {
            readonly disputes: readonly components["schemas"]["DisputeView"][];
            /** @description Why the caller cannot contest this fight now, or null if they can. */
            readonly cannotOpen: string | null;
        };
        /** @description What a fight did to the boards, or why it did nothing. */
        readonly FightRatings: {
            readonly factions: components["schemas"]["BoardEffect"];
            /** @description The earlier record that this one seems to repeat. */
            readonly duplicateOf: string | null;
            readonly updating: boolean;
            readonly flags: readonly components["schemas"]["CharacterFlag"][];
            readonly counted: boolean;
            readonly code: string;
            readonly reason: string;
            readonly changes: readonly components["schemas"]["RatingChangeView"][];
        };
        /** @description A breach of the rules. One for an illegal action has no `value`. */
        readonly Finding: {
            readonly action: number;
            readonly rule: string;
            readonly value?: string;
            readonly claimed?: components["schemas"]["Value"];
            readonly expected?: components["schemas"]["Value"];
            readonly message: string;
        };
        readonly FindingHistory: {
            readonly member: components["schemas"]["Named"];
            readonly player: components["schemas"]["SlipRate"];
            /** @description Everyone else, in the community's latest fights. */
            readonly community: components["schemas"]["SlipRate"];
            readonly lean: components["schemas"]["Lean"];
            /** @description The commonest first. */
            readonly rules: readonly {
                readonly findings: number;
                /** @description Those that left their author's side better off, and worse off. Of the rest, neither can be said. */
                readonly forAuthor: number;
                readonly againstAuthor: number;
                readonly rule: string;
            }[];
            /** @description The latest 50. */
            readonly findings: readonly components["schemas"]["SlipView"][];
        };
        readonly GameCheckView: {
            /** @description Absent if there are mistakes. */
            readonly game?: components["schemas"]["RulesetDescription"];
            readonly mistakes: readonly components["schemas"]["Mistake"][];
            readonly warnings: readonly components["schemas"]["Mistake"][];
            readonly examples: number;
            readonly fights: number;
            readonly ended: number;
            /** @description The published version that it would follow. 0 for a new game. */
            readonly after: number;
            /** @description The first 50, those that block first. */
            readonly effects: readonly components["schemas"]["Effect"][];
            readonly affected: number;
        };
        readonly GameVersionView: {
            readonly version: number;
            /** @description SHA-256 of its text, as `verify` prints it. */
            readonly digest: string;
            readonly correction: boolean;
            readonly publishedAt: string;
            readonly publishedBy: string;
        };
        readonly GmList: {
            readonly gms: readonly components["schemas"]["Named"][];
        };
        /** @description From the side of `character`, over finished fights on opposing sides, spars and annulled fights left out. */
        readonly HeadToHead: {
            readonly character: components["schemas"]["Named"];
            readonly opponent: components["schemas"]["Named"];
            /** @description The latest of those that the caller may read. */
            readonly encounters: readonly components["schemas"]["EncounterSummary"][];
            readonly wins: number;
            readonly losses: number;
            readonly draws: number;
        };
        readonly HealDto: {
            /**
             * @description Required, but for an item.
             * @example A night at the clinic.
             */
            readonly reason?: string;
            /**
             * @description A date with the year first, and perhaps a time. When it happened in play. By default, now.
             * @example 2026-03-14
             */
            readonly at?: string;
            /** @description An item on the sheet to use up. The rules say what it restores. */
            readonly item?: string;
            /** @description Restores all health, wounds and resources. */
            readonly full?: boolean;
            /** @example 3 */
            readonly hp?: number;
            /** @description Amounts given back, by name. A negative one is used up. */
            readonly resources?: Record<string, unknown>;
            /** @description How many wounds heal, by severity. */
            readonly wounds?: Record<string, unknown>;
            /** @description Statuses that end, such as bounty. */
            readonly statuses?: readonly string[];
        };
        /** @description A log that this node holds in memory for whoever sent it. It is stored nowhere. */
        readonly HeldLog: {
            readonly id: string;
            readonly name: string;
            /** @enum {string} */
            readonly status: "read" | "reading";
            /** @description From 0 to 1. */
            readonly progress: number;
            readonly summary?: components["schemas"]["LogSummary"];
        };
        readonly HideLineDto: {
            /**
             * @description The fight's readers see this.
             * @example It names a real person.
             */
            readonly reason: string;
            /** @example 17 */
            readonly line: number;
            /** @description Needed only when the fight was read from several logs. */
            readonly file?: string;
        };
        readonly HidePostDto: {
            /**
             * @description The fight's readers see this.
             * @example It names a real person.
             */
            readonly reason: string;
            /** @example 4 */
            readonly action: number;
        };
        readonly HideReasonDto: {
            /**
             * @description The fight's readers see this.
             * @example It names a real person.
             */
            readonly reason: string;
            /** @example r1 */
            readonly ruling: string;
        };
        readonly HideSeedDto: {
            /**
             * @description The fight's readers see this.
             * @example It names a real person.
             */
            readonly reason: string;
            /** @example ash */
            readonly side: string;
        };
        readonly HidingDto: {
            /**
             * @description The fight's readers see this.
             * @example It names a real person.
             */
            readonly reason: string;
        };
        /** @description That staff hid something, and why. The fight's readers see it. */
        readonly HidingView: {
            /** @description The member who sent the command. */
            readonly author: string;
            /** @description The server's time, as ISO 8601 in UTC. It orders nothing. */
            readonly time: string;
            /** @enum {string} */
            readonly what: "post";
            readonly action: number;
            readonly reason: string;
        } | {
            /** @description The member who sent the command. */
            readonly author: string;
            /** @description The server's time, as ISO 8601 in UTC. It orders nothing. */
            readonly time: string;
            /** @enum {string} */
            readonly what: "line";
            readonly file?: string;
            readonly line: number;
            readonly reason: string;
        } | {
            /** @description The member who sent the command. */
            readonly author: string;
            /** @description The server's time, as ISO 8601 in UTC. It orders nothing. */
            readonly time: string;
            /** @enum {string} */
            readonly what: "title";
            readonly reason: string;
        } | {
            /** @description The member who sent the command. */
            readonly author: string;
            /** @description The server's time, as ISO 8601 in UTC. It orders nothing. */
            readonly time: string;
            /** @enum {string} */
            readonly what: "reason";
            readonly ruling: string;
            readonly reason: string;
        } | {
            /** @description The member who sent the command. */
            readonly author: string;
            /** @description The server's time, as ISO 8601 in UTC. It orders nothing. */
            readonly time: string;
            /** @enum {string} */
            readonly what: "seed";
            readonly side: string;
            readonly reason: string;
        };
        readonly HistoryItem: {
            /** @enum {string} */
            readonly action: "add" | "change" | "remove";
            readonly correction: boolean;
            readonly author: components["schemas"]["Named"];
            readonly time: string;
            readonly name: string;
            readonly before: components["schemas"]["Entry"] | (never | null);
            readonly after: components["schemas"]["Entry"] | (never | null);
            readonly differences: readonly components["schemas"]["FieldChange"][];
        };
        readonly HouseRulesInForce: {
            readonly options: {
                readonly [key: string]: unknown;
            };
            /** @description Null for a game's own. */
            readonly setAt: string | null;
            /** @description They were set after the moment in question, and cover it only because they were the first. */
            readonly setLater: boolean;
        };
        readonly InboxItem: {
            /** @description Later items have greater ids, which are the same on every node. */
            readonly id: string;
            /** @description Such as `challenge`, `turn` or `decision`. */
            readonly kind: string;
            /** @description Plain sentences. The names and titles in them are members' own text. */
            readonly text: string;
            /** @description The same with a stranger's own words, which a page may show and a chat is never sent. */
            readonly pageText?: string;
            /** @description The console's page for it, as a whole address and as a path. */
            readonly link: string;
            readonly path: string;
            readonly time: string;
            readonly read: boolean;
            /** @description It still asks something of its reader. */
            readonly waiting: boolean;
            /** @description When a challenge expires, or the time to appeal runs out. */
            readonly deadline: string | null;
            /** @description The ids of what it is about. */
            readonly encounter?: string;
            readonly duel?: string;
            readonly dispute?: string;
            readonly character?: string;
        };
        readonly InboxPage: {
            /** @description Counted up to 100. */
            readonly unread: number;
            /** @description Newest first. */
            readonly items: readonly components["schemas"]["InboxItem"][];
            /** @description Send it as `after` for the next page. */
            readonly next: string | null;
        };
        readonly InvitationList: {
            readonly rows: readonly components["schemas"]["ListedInvitation"][];
            readonly warnings: readonly string[];
            /** @description The rows, for a spreadsheet. */
            readonly csv: string;
        };
        readonly InvitedMember: {
            readonly invitation: {
                readonly token: string;
                readonly link: string;
                readonly expiresAt: string;
            };
            readonly id: string;
            readonly name: string;
            /** @enum {string} */
            readonly role: "admin" | "player" | "recorder" | "staff";
            /** @description What they are called wherever they are named: their name, with a number if another member had it first. */
            readonly label: string;
            /** @enum {string} */
            readonly status: "active" | "invited" | "removed";
            /**
             * @description Only for someone who was erased, and so removed. It has `begun` until all of their text is hidden.
             * @enum {string}
             */
            readonly erasure?: "begun" | "finished";
            readonly addedAt: string;
            /** @description When the open invitation runs out, if there is one. */
            readonly invitedUntil: string | null;
            readonly keys: readonly components["schemas"]["KeyView"][];
            readonly accounts: readonly components["schemas"]["OutsideAccount"][];
        };
        readonly IssueKeyDto: {
            /**
             * @description What the key is for.
             * @example my HUD
             */
            readonly label?: string;
        };
        /** @description The only answer that ever holds the key itself. */
        readonly IssuedKey: {
            readonly key: string;
            /** @description Opens the console, signed in with this key. */
            readonly link: string;
            readonly member: components["schemas"]["Member"];
            readonly id: string;
            readonly label: string;
            readonly issuedAt: string;
        };
        readonly JoinRequestView: {
            readonly id: string;
            readonly name: string;
            readonly note: string;
            readonly askedAt: string;
            /** @description A member goes by this name, so this may be an impostor, or that member with a lost key. */
            readonly nameIsTaken: boolean;
        };
        /** @description The asker's own link, which becomes their invitation. */
        readonly JoinTicket: {
            readonly token: string;
            readonly link: string;
        };
        readonly JoiningLinkDto: {
            /** @description How long it works. By default, 30. */
            readonly days?: number;
        };
        readonly JoiningView: {
            readonly link: {
                readonly token: string;
                readonly link: string;
                readonly expiresAt: string;
            } | null;
            readonly requests: readonly components["schemas"]["JoinRequestView"][];
        };
        readonly KeyView: {
            readonly id: string;
            readonly label: string;
            readonly issuedAt: string;
        };
        readonly Lean: {
            /** @enum {string} */
            readonly verdict: "one-sided" | "ordinary" | "too-few";
            readonly summary: string;
            readonly forThem: number;
            readonly againstThem: number;
        };
        /** @description A run of rolls that may be one fight. */
        readonly LikelyFight: {
            readonly from: number;
            readonly to: number;
            readonly time: string | null;
            readonly rolls: number;
            readonly rollers: readonly string[];
        };
        readonly LinkCode: {
            readonly code: string;
            readonly expiresAt: string;
        };
        readonly ListedCharacter: {
            /** @description For its owner alone: the version of its latest sheet, if that was rejected. */
            readonly rejected: number | null;
            readonly id: string;
            readonly name: string;
            readonly ruleset: string;
            readonly owner: components["schemas"]["Named"] | (never | null);
            readonly faction: string | null;
            /** @description A sheet is waiting for staff. */
            readonly pending: boolean;
        };
        readonly ListedInvitation: {
            /** @description As a spreadsheet numbers it. */
            readonly row: number;
            readonly name: string;
            /** @enum {string} */
            readonly role: "admin" | "player" | "recorder" | "staff";
            /** @description Why this row invites nobody. */
            readonly skipped: string | null;
            readonly link: string | null;
            readonly expiresAt: string | null;
        };
        readonly LogLines: {
            readonly file?: string;
            readonly lines: readonly number[];
        };
        readonly LogPage: {
            readonly messages: readonly {
                /** @description The first and last of its lines in the file, counted from 1. */
                readonly line: number;
                readonly lastLine: number;
                /** @description ISO 8601, with as much as the log tells: `20:05`, `2025-03-14T20:05:41`, `2025-03-14T20:05:41.204+00:00`. */
                readonly time: string | null;
                readonly speaker: string | null;
                /** @enum {string} */
                readonly kind: "emote" | "say" | "status";
                /** @description An emote's text leaves out the speaker's name. */
                readonly text: string;
            }[];
            readonly rolls: readonly components["schemas"]["Roll"][];
            readonly unread: readonly components["schemas"]["UnreadLine"][];
            /** @description The lines that look like a roll and were not read as one. */
            readonly unreadRolls: readonly number[];
            /** @description The `from` of the pages before and after this one. */
            readonly previous: number | null;
            readonly next: number | null;
        };
        readonly LogSummary: {
            readonly messages: number;
            readonly rolls: number;
            /** @description Counts of lines. */
            readonly noise: number;
            readonly unread: number;
            /** @description The first of the unread lines; the pages of the log list them all. */
            readonly firstUnread: readonly components["schemas"]["UnreadLine"][];
            /** @description How many lines look like a roll and were not read as one. */
            readonly unreadRolls: number;
            readonly notes: readonly components["schemas"]["Note"][];
            readonly fights: readonly components["schemas"]["LikelyFight"][];
            /** @enum {string} */
            readonly format: "discord-csv" | "discord-json" | "discord-paste" | "discord-text" | "forum" | "hexchat" | "irc" | "irssi" | "minecraft" | "mirc" | "second-life" | "second-life-window" | "unknown" | "weechat" | "znc";
            readonly lineCount: number;
            readonly encoding: string;
            /** @description SHA-256, in hex, of the file exactly as it was given. */
            readonly digest: string;
        };
        readonly Luck: {
            /** @description Standard deviations from a fair roller's average: above 0 is lucky. */
            readonly z: number;
            /** @description The chance that fair dice stray at least this far, either way. */
            readonly p: number;
        };
        readonly MatchDto: {
            /** @example ash_afk */
            readonly speaker: string;
            /** @enum {string} */
            readonly role: "fighter" | "gm" | "dice" | "bystander";
            /**
             * @description A combatant's id, for the role fighter.
             * @example ash
             */
            readonly fighter?: string;
        };
        readonly Me: {
            readonly label: string;
            readonly keys: readonly components["schemas"]["KeyView"][];
            readonly accounts: readonly components["schemas"]["OutsideAccount"][];
            readonly id: string;
            readonly name: string;
            /** @enum {string} */
            readonly role: "admin" | "player" | "recorder" | "staff";
        };
        readonly Member: {
            /** @enum {string} */
            readonly role: "admin" | "player" | "recorder" | "staff";
            readonly id: string;
            readonly name: string;
        };
        /** @description Everything that is held about one member, and that they may see. */
        readonly MemberData: {
            readonly blocked: readonly components["schemas"]["Named"][];
            readonly exportedAt: string;
            readonly member: components["schemas"]["MemberView"];
            /** @description Every name that they have had, here or on a linked account. */
            readonly names: readonly string[];
            readonly joiningNote: string | null;
            /** @description The speakers that the importer remembers as them. */
            readonly speakers: readonly string[];
            readonly chosenCharacter: string | null;
            /** @description Whether their inbox is sent to them in each chat that they have linked. */
            readonly inboxRelays: readonly {
                readonly network: string;
                /** @enum {string} */
                readonly choice: "off" | "on" | "quiet";
            }[];
            readonly findings: components["schemas"]["FindingHistory"];
            readonly characters: readonly components["schemas"]["CharacterState"][];
            readonly sheetNotes: readonly {
                readonly character: string;
                readonly version: number;
                readonly note: string;
            }[];
            readonly fights: readonly components["schemas"]["OwnPart"][];
            readonly disputes: readonly {
                /** @enum {string} */
                readonly kind: "appealed" | "assigned" | "message" | "opened" | "rejected" | "upheld" | "withdrawn";
                readonly author: string;
                readonly time: string;
                readonly text?: string;
                readonly onBehalfOf?: string;
                readonly assignee?: string | null;
                readonly ruling?: string;
                /** @enum {boolean} */
                readonly hidden?: true;
                readonly dispute: string;
                readonly entry: number;
                readonly encounter: string;
            }[];
            readonly duels: readonly components["schemas"]["DuelView"][];
            readonly inbox: readonly components["schemas"]["InboxItem"][];
        };
        readonly MemberList: {
            readonly members: readonly components["schemas"]["MemberView"][];
        };
        readonly MemberView: {
            readonly id: string;
            readonly name: string;
            /** @enum {string} */
            readonly role: "admin" | "player" | "recorder" | "staff";
            /** @description What they are called wherever they are named: their name, with a number if another member had it first. */
            readonly label: string;
            /** @enum {string} */
            readonly status: "active" | "invited" | "removed";
            /**
             * @description Only for someone who was erased, and so removed. It has `begun` until all of their text is hidden.
             * @enum {string}
             */
            readonly erasure?: "begun" | "finished";
            readonly addedAt: string;
            /** @description When the open invitation runs out, if there is one. */
            readonly invitedUntil: string | null;
            readonly keys: readonly components["schemas"]["KeyView"][];
            readonly accounts: readonly components["schemas"]["OutsideAccount"][];
        };
        readonly MessageDto: {
            /** @example We both thought that it was 35. */
            readonly text: string;
        };
        /** @description Something wrong with a game file. It has a line if the game was given as text. */
        readonly Mistake: {
            /** @description Such as `actions[2].rolls.hit`. Empty for the whole document. */
            readonly field: string;
            readonly message: string;
            readonly line?: number;
        };
        /** @enum {string} */
        readonly Mode: "enforce" | "record";
        /** @description A GM's situational bonus or penalty. A positive amount favours the actor. */
        readonly Modifier: {
            readonly name: string;
            readonly amount: number;
            /** @description The value that it changes, when that is not the action's usual one. */
            readonly to?: string;
        };
        readonly Moves: {
            readonly revision: number;
            readonly hash: string;
            readonly turn: string | null;
            /** @description The combatants whom the fight waits for, the likeliest first. */
            readonly due: readonly string[];
            /** @description `yours` says whether the asker may send it, and `due` whether the fight waits for it or merely allows it. */
            readonly moves: readonly {
                /** @description Absent for the GM's own actions. */
                readonly actor?: string;
                readonly type: string;
                /** @description Ways of sending it that would be accepted, the most usual first. Others may be too. */
                readonly examples: readonly components["schemas"]["Action"][];
                readonly yours: boolean;
                readonly due: boolean;
            }[];
            /** @description It was read from a submitted log, and the asker can only post or yield: staff record the rest. */
            readonly leftToStaff: boolean;
            /** @description What the asker would take back with an undo, if they may. */
            readonly undo?: {
                readonly action: number;
                readonly headline: string;
                readonly rolled: boolean;
            };
        };
        /** @description A member or a character, as an answer names them. */
        readonly Named: {
            readonly id: string;
            readonly name: string;
        };
        /** @description What the newest rules say of a fight that pinned older ones. */
        readonly NewestRules: {
            readonly engineVersion: number;
            readonly rulesetVersion: number;
            /** @description All of theirs. Those that the pinned rules do not make are `added`. */
            readonly findings: readonly {
                readonly action: number;
                readonly rule: string;
                readonly value?: string;
                readonly claimed?: components["schemas"]["Value"];
                readonly expected?: components["schemas"]["Value"];
                readonly message: string;
                /** @description Putting this one right, alone, changes the winner. Null in a fight with too many findings to try them all. */
                readonly decisive: boolean | null;
                /** @description The same of the fight as ruled, where a later ruling has made that another answer. */
                readonly decisiveAsRuled?: boolean | null;
                /** @description It decided an earlier result, which this ruling withdrew before play went on. */
                readonly decidedUntil?: string;
                /**
                 * @description A ruling has dealt with its action, or the fight as ruled no longer has this breach.
                 * @enum {boolean}
                 */
                readonly ruled?: true;
                /**
                 * @description The newest rules find no such breach.
                 * @enum {boolean}
                 */
                readonly cleared?: true;
                /** @enum {boolean} */
                readonly added?: true;
            }[];
            readonly asPlayed: components["schemas"]["State"];
            readonly byRules: components["schemas"]["State"];
        };
        /** @description Something about the file as a whole that its reader should know. */
        readonly Note: {
            /** @enum {string} */
            readonly code: "ambiguous-dates" | "guessed-encoding" | "lost-colour-codes" | "message-count" | "missing-embeds" | "newest-first" | "numbered-by-message" | "roll-without-result" | "unclosed-quote";
            readonly line: number;
            readonly message: string;
        };
        readonly Odds: {
            readonly values: {
                readonly [key: string]: readonly {
                    readonly value: components["schemas"]["Value"];
                    readonly chance: number;
                }[];
            };
            /** @description The answer that was assumed, for an attack that awaits one. */
            readonly response?: {
                readonly action: components["schemas"]["Action"];
                readonly values: {
                    readonly [key: string]: readonly {
                        readonly value: components["schemas"]["Value"];
                        readonly chance: number;
                    }[];
                };
            };
            /** @description Each combatant's chance of going down. */
            readonly down: {
                readonly [key: string]: number;
            };
            readonly assumptions: readonly string[];
        };
        readonly OpenDisputeDto: {
            /** @example Ash needed 40 to hit, not 35. */
            readonly reason: string;
            /** @description From staff only: the name of someone who has no account. */
            readonly onBehalfOf?: string;
            /**
             * @description Without it, the whole fight is contested.
             * @example 3
             */
            readonly action?: number;
        };
        readonly OpenedFight: {
            /** @description Only when the file's encoding was guessed. */
            readonly warnings?: readonly string[];
            readonly revision: number;
            readonly hash: string;
            readonly id: string;
            /** @description Rulings applied. */
            readonly state: components["schemas"]["State"];
            readonly title?: string;
            readonly tags: readonly string[];
            readonly ruleset: string;
            readonly rulesetVersion: number;
            readonly engineVersion: number;
            readonly options: {
                readonly [key: string]: unknown;
            };
            readonly mode: components["schemas"]["Mode"];
            readonly dice: components["schemas"]["DiceSource"];
            readonly public: boolean;
            readonly shared: boolean;
            readonly imported: boolean;
            /** @description One of its players sent in the log that it was read from. */
            readonly submitted: boolean;
            /** @description How many copies of that log other players have added. */
            readonly copies: number;
            readonly confirmation: components["schemas"]["Confirmation"];
            readonly openedBy: string;
            readonly openedAt: string;
            /** @description The date that it was given, if it was played elsewhere. */
            readonly playedAt?: string;
            readonly endedAt?: string;
            readonly actions: number;
            readonly rulings: number;
            /** @description A ruling left it open from this action: staff must declare a result or resume play. */
            readonly suspendedFrom?: number;
            /** @description In the order in which they entered, each with as much of their sheet as the viewer may see. */
            readonly combatants: readonly components["schemas"]["Entrant"][];
            readonly seeds: readonly components["schemas"]["SeedView"][];
            /** @description What staff have hidden, and why. */
            readonly hidings: readonly components["schemas"]["HidingView"][];
            readonly you: {
                readonly plays: boolean;
                readonly runs: boolean;
                readonly judges: boolean;
                readonly undoes: boolean;
                readonly shares: boolean;
                readonly confirms: boolean;
                /** @description They may add their own copy of its log. */
                readonly copies: boolean;
                /** @description Why someone on staff has only a player's powers here. */
                readonly recusal?: string;
                readonly actsFor: readonly string[];
            };
        };
        /** @description A house rule on which the result hangs. */
        readonly OtherReading: {
            readonly option: string;
            readonly pinned: unknown;
            readonly instead: unknown;
            readonly winner: string | null;
            readonly message: string;
        };
        readonly Outcome: {
            readonly winner: string | null;
            readonly draw: boolean;
            readonly annulled: boolean;
            readonly over: boolean;
            /** @enum {string} */
            readonly endedBy?: "annulled" | "called" | "declared" | "fought";
            readonly undeterminedFrom?: number;
        };
        readonly Outlook: {
            /** @description Every house rule's value. */
            readonly options: {
                readonly [key: string]: unknown;
            };
            readonly fights: number;
            /** @description Of each sheet, in the order given. */
            readonly wins: readonly components["schemas"]["Chance"][];
            readonly draws: components["schemas"]["Chance"];
            readonly unfinished: components["schemas"]["Chance"];
            /** @description Of the fights that ended, shortest first. */
            readonly lengths: readonly {
                readonly rounds: number;
                readonly fights: number;
            }[];
            readonly medianRounds: number | null;
        };
        /** @description Someone as a chat network knows them. */
        readonly OutsideAccount: {
            /** @description Such as `discord` or `irc:irc.example.net`. */
            readonly network: string;
            /** @description The network's stable id for them. */
            readonly account: string;
            /** @description What the network calls them. It identifies nobody. */
            readonly name: string;
        };
        readonly OwnGameList: {
            readonly games: readonly components["schemas"]["OwnGameSummary"][];
        };
        readonly OwnGameSummary: {
            readonly id: string;
            readonly name: string;
            readonly retired: boolean;
            readonly version: number;
            /** @description SHA-256 of its text, as `verify` prints it. */
            readonly digest: string;
            readonly correction: boolean;
            readonly publishedAt: string;
            readonly publishedBy: string;
        };
        readonly OwnGameView: {
            readonly definition: string;
            /** @description Newest first. */
            readonly versions: readonly components["schemas"]["GameVersionView"][];
            readonly version: number;
            /** @description SHA-256 of its text, as `verify` prints it. */
            readonly digest: string;
            readonly correction: boolean;
            readonly publishedAt: string;
            readonly publishedBy: string;
            readonly id: string;
            readonly name: string;
            readonly retired: boolean;
        };
        /** @description One person's part in a fight, without what has been hidden. */
        readonly OwnPart: {
            readonly id: string;
            readonly title: string;
            readonly ruleset: string;
            readonly openedAt: string;
            readonly openedByYou: boolean;
            readonly winner: string | null;
            readonly combatants: readonly {
                readonly id: string;
                readonly name: string;
                readonly side: string;
            }[];
            readonly actions: readonly {
                readonly number: number;
                readonly time: string;
                readonly declaration: components["schemas"]["Action"];
            }[];
            readonly lines: readonly components["schemas"]["QuotedLine"][];
            readonly copies: readonly {
                readonly file: string;
                readonly time: string;
                readonly lines: readonly components["schemas"]["QuotedLine"][];
            }[];
            readonly seeds: readonly string[];
            readonly rulings: readonly {
                readonly id: string;
                readonly time: string;
                readonly reason: string;
            }[];
        };
        /** @description The value behind a digest. Without the salt, a short secret could be found by trying every candidate. */
        readonly Part: {
            readonly salt: string;
            readonly value: unknown;
        };
        /** @description What the chain covers in place of a secret or a piece of free text. */
        readonly PartDigest: {
            readonly path: components["schemas"]["Path"];
            readonly digest: string;
        };
        /** @description The way to a property inside an event's data, such as `['combatant', 'sheet', 'negatives']`. */
        readonly Path: readonly (string | number)[];
        /** @description A line of one of the logs, which are counted from 0 in the order given. */
        readonly Place: {
            readonly log: number;
            readonly line: number;
        };
        /** @description Play that was sent after a ruling rests on it, even if it is reversed later. */
        readonly PlayedOn: {
            /** @description The first action that went on from it. */
            readonly action: number;
            readonly text: string;
        };
        readonly PleaDto: {
            /** @example Ash needed 40 to hit, not 35. */
            readonly reason: string;
            /** @description From staff only: the name of someone who has no account. */
            readonly onBehalfOf?: string;
        };
        readonly Point: readonly number[];
        /** @description An event as a bundle holds it: `data` is what the hash covers, and a part that was left out is null. */
        readonly PortableEvent: {
            readonly revision: number;
            readonly type: string;
            readonly data: unknown;
            readonly envelope: components["schemas"]["Envelope"];
            readonly parts: readonly (components["schemas"]["Part"] | (never | null))[];
            readonly hash: string;
        };
        /** @enum {string} */
        readonly Presence: "active" | "down" | "fled" | "yielded";
        readonly PreviewDto: {
            /** @description The dispute that it settles. */
            readonly dispute?: string;
            /**
             * @description Each has a `type`: void, correct, amend, retract, declare, annul, reverse or resume.
             * @example [
             *       {
             *         "type": "correct",
             *         "action": 3
             *       }
             *     ]
             */
            readonly changes: readonly Record<string, unknown>[];
            readonly reason?: string;
        };
        readonly PreviewedChange: {
            readonly differences: readonly components["schemas"]["FieldChange"][];
            /** @description How many characters' approved sheets name the entry, and the first of them. */
            readonly sheetCount: number;
            readonly sheets: readonly components["schemas"]["Named"][];
            /** @description As the spreadsheet numbers it. */
            readonly row: number | null;
            /** @description Where it was asked for. */
            readonly field: string;
            readonly name: string;
            /** @enum {string} */
            readonly action: "add" | "change" | "error" | "remove" | "unchanged";
            readonly before: components["schemas"]["Entry"] | (never | null);
            readonly after: components["schemas"]["Entry"] | (never | null);
            /** @description In a spreadsheet, each `field` is a column's heading. */
            readonly errors: readonly components["schemas"]["EngineProblem"][];
        };
        /** @description An RFC 9457 problem document. */
        readonly Problem: {
            readonly type: string;
            readonly title: string;
            readonly status: number;
            readonly detail: string;
            /** @description Finds this request in the service's log. */
            readonly requestId: string;
            readonly field?: string;
            readonly errors?: readonly components["schemas"]["FieldError"][];
            /** @description The stable code of the rule that forbids the request: a game's, or the service's own. */
            readonly rule?: string;
            readonly retryAfterSeconds?: number;
        } & {
            readonly [key: string]: unknown;
        };
        readonly ProposeSheetDto: {
            /**
             * @description The whole sheet.
             * @example {
             *       "level": 10,
             *       "weaponTier": 5,
             *       "armorTier": 2
             *     }
             */
            readonly sheet: Record<string, unknown>;
            /** @example Levelled up. */
            readonly note?: string;
        };
        readonly PublicKeys: {
            readonly keys: readonly {
                readonly id: string;
                readonly publicKey: string;
                readonly current: boolean;
            }[];
        };
        readonly PublishGameDto: {
            /** @description The text of a game file. */
            readonly definition: string;
            /** @description The version that you began from, or 0. If another is the newest: 412. */
            readonly after?: number;
            /** @description It mends the version before it, and so also judges logs from that time. */
            readonly correction?: boolean;
        };
        /** @description Something that the draft had to assume. Its id comes from its line, so an answer outlasts other changes. */
        readonly Question: {
            readonly id: string;
            readonly text: string;
            readonly places: readonly components["schemas"]["Place"][];
            readonly choices: readonly {
                readonly value: string;
                readonly label: string;
            }[];
            /** @description The choice that the draft goes by. */
            readonly chosen: string | null;
            readonly answered: boolean;
        };
        readonly QueuedDispute: {
            readonly messages: number;
            readonly audit: components["schemas"]["AuditSummary"];
            readonly complaint: components["schemas"]["ComplaintState"];
            /** @description "Overturned on appeal" */
            readonly standing: string;
            readonly id: string;
            readonly encounter: {
                readonly id: string;
                readonly title: string;
                readonly ruleset: string;
            };
            /** @description Null when the whole fight is contested. */
            readonly action: number | null;
            readonly state: components["schemas"]["DisputeState"];
            readonly appealed: boolean;
            /** @description The thread's entry that appealed. */
            readonly appeal: components["schemas"]["ThreadEntry"] | (never | null);
            readonly reason: string | null;
            readonly openedBy: components["schemas"]["Named"];
            readonly onBehalfOf: string | null;
            readonly openedAt: string;
            /** @description When it was opened or, after an appeal, appealed. */
            readonly waitingSince: string;
            readonly assignee: components["schemas"]["Named"] | (never | null);
            /** @description What the caller may do now. `decide` also means that they may settle it with a ruling. */
            readonly may: readonly ("appeal" | "assign" | "decide" | "hide" | "post" | "withdraw")[];
            /** @description The staff to whom the caller may give it. */
            readonly assignable: readonly components["schemas"]["Named"][];
        };
        readonly QuotationView: {
            readonly logs: readonly components["schemas"]["QuotedLog"][];
            /** @description How many lines looked like a roll and were not read as one. */
            readonly unreadRolls: number;
            readonly lines: readonly {
                readonly file?: string;
                readonly line: number;
                readonly time?: string;
                readonly speaker?: string;
                readonly text: string;
                /**
                 * @description The chat client's own word, such as that someone came online. Any two honest logs differ in these.
                 * @enum {boolean}
                 */
                readonly notice?: true;
                /** @enum {boolean} */
                readonly hidden?: true;
            }[];
        };
        readonly QuotedLine: {
            readonly file?: string;
            readonly line: number;
            readonly time?: string;
            readonly speaker?: string;
            readonly text: string;
            /**
             * @description The chat client's own word, such as that someone came online. Any two honest logs differ in these.
             * @enum {boolean}
             */
            readonly notice?: true;
        };
        /** @description A chat log that a fight was read from. */
        readonly QuotedLog: {
            readonly file?: string;
            readonly format: string;
            /** @description SHA-256 of the whole original, which is not stored. */
            readonly digest: string;
            /** @description What about the log itself looked wrong when it was read. */
            readonly warnings?: readonly {
                readonly code: string;
                readonly message: string;
                readonly lines: readonly number[];
            }[];
        };
        readonly RatingChangeView: {
            readonly encounter: string;
            readonly endedAt: string;
            readonly character: string | null;
            readonly name: string;
            readonly outcome: components["schemas"]["SideResult"];
            readonly before: number;
            readonly after: number;
            readonly change: number;
            readonly weight: number;
            readonly why: string;
        };
        readonly RatingHistory: {
            /** @description Null before the first counted fight. */
            readonly entry: components["schemas"]["BoardEntry"] | (never | null);
            readonly updating: boolean;
            /** @description Newest first. */
            readonly changes: readonly components["schemas"]["RatingChangeView"][];
            readonly next: number | null;
        };
        /** @description The all-time board of characters without a ruling and with it, both as if nothing held the fight out for staff. */
        readonly RatingPreview: {
            readonly counted: boolean;
            readonly reason: string;
            /** @description The fight's own characters, then those whom it moves most. Null is off the board. */
            readonly changes: readonly {
                readonly character: string;
                readonly name: string;
                readonly before: {
                    readonly rating: number;
                    readonly rank: number;
                } | null;
                readonly after: {
                    readonly rating: number;
                    readonly rank: number;
                } | null;
            }[];
            /** @description While the boards leave the fight out for staff, what the figures suppose. */
            readonly supposing?: string;
            /** @description How many ratings would change in all. */
            readonly affected: number;
        };
        readonly ReadDto: {
            /** @description The ids of items. */
            readonly items?: readonly string[];
            /** @description An item's id: it and all before it. */
            readonly through?: string;
        };
        readonly ReadModelStatus: {
            /** @enum {string} */
            readonly state: "catching-up" | "failing" | "live";
            readonly error: string | null;
            readonly projections: readonly {
                readonly name: string;
                readonly version: number;
            }[];
            /** @description Store positions, as text because they can pass 2^53. */
            readonly position: string | null;
            readonly head: string | null;
            readonly events: number;
            /** @description 0 when caught up; otherwise at most how stale the read models are. */
            readonly lagSeconds: number;
            readonly stopped: readonly components["schemas"]["StoppedStream"][];
            /** @description The latest rebuild that was asked of this process. */
            readonly rebuild: components["schemas"]["RebuildStatus"] | (never | null);
        };
        readonly ReasonDto: {
            readonly reason: string;
        };
        readonly RebuildStatus: {
            /** @enum {string} */
            readonly state: "failed" | "finished" | "running";
            readonly events: number;
            /** @description From 0 to 1. */
            readonly progress: number;
            readonly startedAt: string;
            readonly endedAt: string | null;
            readonly error: string | null;
        };
        /** @description How one loser went down. */
        readonly Recap: {
            readonly combatant: string;
            readonly name: string;
            readonly status: components["schemas"]["Presence"];
            readonly blows: readonly {
                readonly action: number;
                readonly headline: string;
                readonly text: string;
            }[];
        };
        /** @description `hash` is the head of the chain: a receipt that a player can keep, and later look for in a bundle. */
        readonly Receipt: {
            readonly revision: number;
            readonly hash: string;
        };
        readonly RegisterCharacterDto: {
            /** @description A member's id, or null for none. */
            readonly owner?: string | null;
            /** @example Raiders */
            readonly faction?: string | null;
            /** @example Ash */
            readonly name: string;
            /** @example foe-journeys */
            readonly ruleset: string;
            /**
             * @example {
             *       "level": 10,
             *       "weaponTier": 5,
             *       "armorTier": 2
             *     }
             */
            readonly sheet: Record<string, unknown>;
        };
        readonly Remark: {
            /** @enum {string} */
            readonly kind: "discretion" | "unchecked" | "warning";
            readonly rule: string;
            readonly message: string;
        };
        /** @description A match from an earlier import. Ids last for one fight, so a fighter is known by character or by name. */
        readonly RememberedMatch: {
            readonly speaker: string;
            /** @enum {string} */
            readonly role: "bystander" | "dice" | "fighter" | "gm";
            readonly name?: string;
            readonly character?: string;
        };
        readonly RememberedSpeakers: {
            readonly speakers: readonly components["schemas"]["RememberedMatch"][];
        };
        readonly Replay: {
            /** @enum {string} */
            readonly view: "as-played" | "as-ruled" | "by-rules";
            readonly action: number;
            /** @description How many actions the whole fight has. */
            readonly actions: number;
            /** @description After `action`. */
            readonly state: components["schemas"]["State"];
            readonly steps: readonly components["schemas"]["ReplayStep"][];
            /** @description The `after` of the next page, until a page reaches `action`. */
            readonly next: number | null;
            /** @description Before the page's first step, when states were asked for. */
            readonly start?: components["schemas"]["State"];
            /** @description How each loser went down. It comes with the page that ends the fight. */
            readonly recap?: readonly components["schemas"]["Recap"][];
            readonly revision: number;
            readonly hash: string;
        };
        readonly ReplayStep: {
            /** @description The member who sent it, and when the server took it. */
            readonly author?: string;
            readonly time?: string;
            /**
             * @description Staff have hidden its post.
             * @enum {boolean}
             */
            readonly hidden?: true;
            /**
             * @description The viewer may hide its post, or the words typed into its other fields.
             * @enum {boolean}
             */
            readonly hideable?: true;
            /** @description What this view owes to rulings at this step, in words. */
            readonly rulingNotes?: readonly string[];
            /** @description The fight after it, when states were asked for. */
            readonly state?: components["schemas"]["State"];
            readonly action: number;
            readonly type: string;
            readonly actor?: string;
            /** @description The round in which it was made. */
            readonly round: number;
            readonly standing: components["schemas"]["Standing"];
            readonly because?: components["schemas"]["Finding"];
            readonly headline: string;
            /** @description One chat-ready line. */
            readonly text: string;
            readonly declaration: components["schemas"]["Action"];
            readonly dice: readonly {
                readonly combatant: string;
                readonly purpose: string;
                readonly sides: number;
                readonly faces: readonly number[];
                readonly source: components["schemas"]["DiceSource"];
            }[];
            /** @description The dice of the retracted action that this one redoes. */
            readonly redrawOf?: {
                readonly action: number;
                readonly dice: readonly {
                    readonly combatant: string;
                    readonly purpose: string;
                    readonly sides: number;
                    readonly faces: readonly number[];
                    readonly source: components["schemas"]["DiceSource"];
                }[];
            };
            readonly values: {
                readonly [key: string]: components["schemas"]["Value"];
            };
            readonly arithmetic: readonly components["schemas"]["Working"][];
            readonly changes: readonly {
                readonly fact: components["schemas"]["Fact"];
                readonly text?: string;
            }[];
            readonly findings: readonly components["schemas"]["Finding"][];
            /** @description Absent where there is none. */
            readonly doubts?: readonly components["schemas"]["AskedDoubt"][];
            readonly remarks: readonly components["schemas"]["Remark"][];
        };
        readonly ReportParts: {
            /** @description Each fits one Discord message. */
            readonly parts: readonly string[];
        };
        readonly RetireGameDto: {
            readonly retired: boolean;
        };
        /** @description Those who have this role on the community's Discord server get that one here. */
        readonly RoleMapping: {
            readonly discordRole: string;
            /** @enum {string} */
            readonly role: "admin" | "player" | "recorder" | "staff";
        };
        readonly RoleMappingDto: {
            /** @example 112233445566778899 */
            readonly discordRole: string;
            /** @enum {string} */
            readonly role: "player" | "recorder" | "staff" | "admin";
        };
        readonly Roll: {
            readonly line: number;
            /** @description The index of the message that shows it. */
            readonly message: number;
            readonly roller: string | null;
            /** @description Null where the line does not say, or mixes dice of several sizes. */
            readonly sides: number | null;
            /** @description The dice that count. Empty where the bot gives only a total of several. */
            readonly faces: readonly number[];
            /** @description As stated, or else the sum of the faces. */
            readonly total: number | null;
            /** @description The wording that it was read by: a bot's name, or a template. */
            readonly wording: string;
            readonly expression?: string;
            readonly dropped?: readonly number[];
            /** @description The roller's comment, or the skills rolled. */
            readonly label?: string;
            /** @description The total is a count of successes, not a sum. */
            readonly countsSuccesses?: boolean;
            /** @description A player told it in their own words, so it rests on their word: no bot or game shows it. */
            readonly told?: boolean;
        };
        readonly RosterChange: {
            /** @description `name`, `owner`, `faction`, or a part of the sheet such as `traits.physical`. */
            readonly field: string;
            readonly before: unknown;
            readonly after: unknown;
            /** @description It goes back to what an earlier approved sheet had, as when the file is out of date. */
            readonly reverts: boolean;
        };
        readonly RosterReport: {
            readonly dryRun: boolean;
            readonly created: number;
            readonly updated: number;
            readonly unchanged: number;
            readonly failed: number;
            /** @description Such as a column that was not used. */
            readonly warnings: readonly string[];
            readonly rows: readonly components["schemas"]["RosterRow"][];
        };
        readonly RosterRow: {
            /** @description As the spreadsheet numbers it. */
            readonly row: number;
            readonly name: string;
            /** @enum {string} */
            readonly action: "create" | "error" | "unchanged" | "update";
            /** @description Null in a dry run for a character that does not exist yet. */
            readonly id: string | null;
            /** @description Of an update. */
            readonly changes: readonly components["schemas"]["RosterChange"][];
            readonly errors: readonly {
                readonly column: string;
                readonly message: string;
            }[];
        };
        /** @description All that a form or a bot needs to play a game that it has never heard of. The schemas are JSON Schema. */
        readonly RulesetDescription: {
            /** @description With everything spelled out. A part that may name entries instead has their `table`, and the whole its `ruleset`. */
            readonly sheet: {
                readonly [key: string]: unknown;
            };
            readonly tables: readonly components["schemas"]["TableDescription"][];
            readonly secretParts: readonly string[];
            /** @description Completes "A GM must …". Null where players can fight by themselves. */
            readonly needsGm: string | null;
            /** @description Lost hit points go with a character into later fights. */
            readonly harmLasts: boolean;
            /** @description One with a list of `readings` settles an unclear rule; the others are the game's own numbers. */
            readonly houseRules: {
                readonly [key: string]: unknown;
            };
            readonly actions: readonly components["schemas"]["ActionDescription"][];
            readonly rules: readonly {
                readonly id: string;
                readonly says: string;
            }[];
            readonly id: string;
            /** @description A released rule is fixed by registering a higher version beside the old one. */
            readonly version: number;
            readonly name: string;
            readonly summary: string;
            readonly credit: string;
            /** @description A sheet to start from. */
            readonly exampleSheet: {
                readonly [key: string]: unknown;
            };
        };
        readonly RulesetList: {
            readonly rulesets: readonly {
                readonly id: string;
                /** @description A released rule is fixed by registering a higher version beside the old one. */
                readonly version: number;
                readonly name: string;
                readonly summary: string;
                readonly credit: string;
                /**
                 * @description It takes no new fights or characters.
                 * @enum {boolean}
                 */
                readonly retired?: true;
            }[];
        };
        readonly RulingAnswer: {
            readonly dispute?: string;
            readonly state: components["schemas"]["State"];
            /** @description With as much of each sheet as the viewer may see. */
            readonly decided: readonly components["schemas"]["Decided"][];
            /** @description "a win for Ash (it was a win for Bo)" */
            readonly result: string;
            /** @description One chat-ready line. It names no secret, whoever asks for it. */
            readonly text: string;
            readonly revision: number;
            readonly hash: string;
            readonly id: string;
            readonly author: string;
            readonly time: string;
            readonly reason: string;
            /**
             * @description It only took actions back at the table.
             * @enum {boolean}
             */
            readonly undo?: true;
            /** @description How many actions the fight had when it was made. */
            readonly after: number;
            readonly changes: readonly components["schemas"]["Change"][];
            /** @description What each of its answers came to. */
            readonly settles: readonly components["schemas"]["Settlement"][];
            readonly outcome: {
                readonly before: components["schemas"]["Outcome"];
                readonly after: components["schemas"]["Outcome"];
            };
            /** @description It left the fight open from this action. */
            readonly suspendedFrom?: number;
            readonly reversed: boolean;
            readonly playedOn?: components["schemas"]["PlayedOn"];
        };
        readonly RulingDetail: {
            readonly outcome: {
                readonly before: components["schemas"]["Outcome"];
                readonly after: components["schemas"]["Outcome"];
            };
            readonly effect: components["schemas"]["RulingEffect"];
            /** @description With as much of each sheet as the viewer may see. */
            readonly decided: readonly components["schemas"]["Decided"][];
            /** @description "a win for Ash (it was a win for Bo)" */
            readonly result: string;
            /** @description One chat-ready line. It names no secret, whoever asks for it. */
            readonly text: string;
            readonly id: string;
            readonly author: string;
            readonly time: string;
            readonly reason: string;
            readonly dispute?: string;
            /**
             * @description It only took actions back at the table.
             * @enum {boolean}
             */
            readonly undo?: true;
            /** @description How many actions the fight had when it was made. */
            readonly after: number;
            readonly changes: readonly components["schemas"]["Change"][];
            /** @description What each of its answers came to. */
            readonly settles: readonly components["schemas"]["Settlement"][];
            /** @description It left the fight open from this action. */
            readonly suspendedFrom?: number;
            readonly reversed: boolean;
            readonly playedOn?: components["schemas"]["PlayedOn"];
        };
        readonly RulingDto: {
            /** @description The dispute that it settles. */
            readonly dispute?: string;
            /**
             * @description Each has a `type`: void, correct, amend, retract, declare, annul, reverse or resume.
             * @example [
             *       {
             *         "type": "correct",
             *         "action": 3
             *       }
             *     ]
             */
            readonly changes: readonly Record<string, unknown>[];
            /** @example Ash needed 40, not 35, so the shot missed. */
            readonly reason: string;
        };
        /** @description What a ruling does to a fight, action by action. */
        readonly RulingEffect: {
            readonly before: components["schemas"]["State"];
            readonly after: components["schemas"]["State"];
            readonly suspendedFrom?: number;
            /** @description The first of the actions that come out differently, each with the state after it. */
            readonly steps: readonly {
                readonly action: number;
                readonly before: components["schemas"]["ReplayStep"];
                readonly after: components["schemas"]["ReplayStep"];
            }[];
            /** @description How many come out differently in all. */
            readonly changed: number;
        };
        readonly RulingList: {
            readonly rulings: readonly {
                /** @description With as much of each sheet as the viewer may see. */
                readonly decided: readonly components["schemas"]["Decided"][];
                /** @description "a win for Ash (it was a win for Bo)" */
                readonly result: string;
                /** @description One chat-ready line. It names no secret, whoever asks for it. */
                readonly text: string;
                readonly id: string;
                readonly author: string;
                readonly time: string;
                readonly reason: string;
                readonly dispute?: string;
                /**
                 * @description It only took actions back at the table.
                 * @enum {boolean}
                 */
                readonly undo?: true;
                /** @description How many actions the fight had when it was made. */
                readonly after: number;
                readonly changes: readonly components["schemas"]["Change"][];
                /** @description What each of its answers came to. */
                readonly settles: readonly components["schemas"]["Settlement"][];
                readonly outcome: {
                    readonly before: components["schemas"]["Outcome"];
                    readonly after: components["schemas"]["Outcome"];
                };
                /** @description It left the fight open from this action. */
                readonly suspendedFrom?: number;
                readonly reversed: boolean;
                readonly playedOn?: components["schemas"]["PlayedOn"];
                readonly authorName: string;
            }[];
        };
        readonly RulingPreview: {
            readonly before: components["schemas"]["State"];
            readonly decided: readonly components["schemas"]["Decided"][];
            /** @description The same as `after`. */
            readonly state: components["schemas"]["State"];
            readonly ratings: components["schemas"]["RatingPreview"];
            /** @description What staff would be left to do afterwards. */
            readonly warning?: string;
            readonly revision: number;
            readonly hash: string;
            readonly after: components["schemas"]["State"];
            readonly suspendedFrom?: number;
            /** @description The first of the actions that come out differently, each with the state after it. */
            readonly steps: readonly {
                readonly action: number;
                readonly before: components["schemas"]["ReplayStep"];
                readonly after: components["schemas"]["ReplayStep"];
            }[];
            /** @description How many come out differently in all. */
            readonly changed: number;
        };
        readonly RulingView: {
            /** @description With as much of each sheet as the viewer may see. */
            readonly decided: readonly components["schemas"]["Decided"][];
            /** @description "a win for Ash (it was a win for Bo)" */
            readonly result: string;
            /** @description One chat-ready line. It names no secret, whoever asks for it. */
            readonly text: string;
            readonly id: string;
            readonly author: string;
            readonly time: string;
            readonly reason: string;
            readonly dispute?: string;
            /**
             * @description It only took actions back at the table.
             * @enum {boolean}
             */
            readonly undo?: true;
            /** @description How many actions the fight had when it was made. */
            readonly after: number;
            readonly changes: readonly components["schemas"]["Change"][];
            /** @description What each of its answers came to. */
            readonly settles: readonly components["schemas"]["Settlement"][];
            readonly outcome: {
                readonly before: components["schemas"]["Outcome"];
                readonly after: components["schemas"]["Outcome"];
            };
            /** @description It left the fight open from this action. */
            readonly suspendedFrom?: number;
            readonly reversed: boolean;
            readonly playedOn?: components["schemas"]["PlayedOn"];
        };
        readonly Seal: {
            readonly key: string;
            readonly publicKey: string;
            readonly signature: string;
        };
        readonly Season: {
            readonly id: string;
            readonly name: string;
            readonly startsAt: string;
            /** @description The first moment that is no longer in it. Null while it is open-ended. */
            readonly endsAt: string | null;
        };
        readonly SeasonList: {
            readonly seasons: readonly components["schemas"]["Season"][];
        };
        readonly SeedDto: {
            /** @example the owl flew at midnight */
            readonly seed: string;
            /** @description Needed only by someone who acts for several sides. */
            readonly side?: string;
        };
        readonly SeedView: {
            /** @description Each `seed` is the words that the side gave, and empty once they are hidden. */
            readonly sideSeeds: readonly {
                readonly side: string;
                readonly seed: string;
                /** @enum {boolean} */
                readonly hidden?: true;
            }[];
            readonly key: string;
            readonly nonce: string;
            readonly commitment: string;
            /** @description How many dice have been drawn from it. */
            readonly drawn: number;
            /** @description A fight has ended on it, so it is public, or may be. It never rolls again. */
            readonly spent: boolean;
            readonly seed?: string;
        };
        readonly SetWebhookDto: {
            /** @description What you last saw of the fields that you change. If one differs now: 412. */
            readonly was?: Record<string, unknown>;
            /** @description As copied from a Discord channel's Integrations page. */
            readonly url: string;
        };
        /** @description What one answer of a ruling came to. */
        readonly Settlement: {
            readonly id: string;
            readonly question: string;
            /** @description In the question's own words. */
            readonly answer: string;
            readonly source?: components["schemas"]["Source"];
            /** @description What became of each doubt that rested on it. */
            readonly effects: readonly string[];
        };
        readonly ShareLink: {
            readonly token: string;
            /** @description Opens the fight in the console, with no key. */
            readonly link: string;
            readonly revision: number;
            readonly hash: string;
        };
        readonly SheetView: {
            /** @description Counts every sheet that was put forward, from 1. */
            readonly version: number;
            /** @enum {string} */
            readonly status: "approved" | "pending" | "rejected" | "withdrawn";
            /** @description Without its secret parts, unless the caller may see them. */
            readonly sheet: {
                readonly [key: string]: unknown;
            };
            readonly note: string | null;
            readonly proposedBy: components["schemas"]["Named"];
            readonly proposedAt: string;
            readonly decidedBy: components["schemas"]["Named"] | (never | null);
            readonly decidedAt: string | null;
            /** @description The waiting version whose changes it asks for again, after staff changed the approved sheet. */
            readonly renews: number | null;
            /** @description Why it was rejected. */
            readonly reason: string | null;
        };
        readonly Shift: {
            readonly by: number;
            readonly margin: number;
        };
        readonly ShownLine: {
            readonly file?: string;
            readonly line: number;
            readonly time?: string;
            readonly speaker?: string;
            readonly text: string;
            /**
             * @description The chat client's own word, such as that someone came online. Any two honest logs differ in these.
             * @enum {boolean}
             */
            readonly notice?: true;
            /** @enum {boolean} */
            readonly hidden?: true;
        };
        /** @enum {string} */
        readonly SideResult: "draw" | "loss" | "win";
        /** @description Null unless Discord sign-in is set up. The caller adds a `state` to the address. */
        readonly SignInWays: {
            readonly discord: {
                readonly authorizeUrl: string;
            } | null;
        };
        readonly SlipRate: {
            readonly fights: number;
            readonly actions: number;
            /** @description Findings in a hundred actions. Null with too few actions. */
            readonly rate: number | null;
            readonly findings: number;
            /** @description Those that left their author's side better off, and worse off. Of the rest, neither can be said. */
            readonly forAuthor: number;
            readonly againstAuthor: number;
        };
        readonly SlipView: {
            readonly encounter: string;
            readonly title: string;
            readonly date: string;
            readonly action: number;
            readonly rule: string;
            readonly message: string;
            readonly favours: components["schemas"]["Favour"];
        };
        /** @description Lines of a chat log. A game may have its post in one log and its roll `elsewhere`. */
        readonly Source: {
            readonly elsewhere?: readonly components["schemas"]["LogLines"][];
            readonly file?: string;
            readonly lines: readonly number[];
        };
        readonly Speaker: {
            /** @enum {string} */
            readonly how: "chosen" | "inferred" | "name" | "remembered" | "renamed" | "similar-name" | "unmatched";
            readonly messages: number;
            readonly rolls: number;
            readonly speaker: string;
            /** @enum {string} */
            readonly role: "bystander" | "dice" | "fighter" | "gm";
            /** @description A combatant's id, for the role `fighter`. */
            readonly fighter?: string;
        };
        /**
         * @description - `played`: it counts. - `void`: it has no effect, but used up its place in the order. - `retracted`: it is as if it had never been sent. - `undetermined`: it needs a die that nobody rolled. - `moot`: the fight, or its actor's part in it, was over by then.
         * @enum {string}
         */
        readonly Standing: "moot" | "played" | "retracted" | "undetermined" | "void";
        /** @description A fight as the public contract shows it. It holds no secret. */
        readonly State: {
            /** @enum {string} */
            readonly kind: "pve" | "pvp" | "sparring";
            readonly round: number;
            readonly turn: string | null;
            readonly order: readonly string[];
            readonly awaiting: readonly {
                readonly action: number;
                readonly by: string;
                readonly from: string;
                readonly responses: readonly string[];
            }[];
            readonly combatants: {
                readonly [key: string]: components["schemas"]["CombatantState"];
            };
            readonly winner: string | null;
            readonly draw: boolean;
            readonly annulled: boolean;
            readonly over: boolean;
            /** @enum {string} */
            readonly endedBy?: "annulled" | "called" | "declared" | "fought";
            readonly undeterminedFrom?: number;
        };
        readonly Status: {
            readonly name: string;
            /** @description Absent when it lasts until a rule or the GM ends it. */
            readonly until?: components["schemas"]["Expiry"];
            readonly source?: string;
            /** @description How strong it is, where that varies. */
            readonly level?: number;
            readonly details?: {
                readonly [key: string]: unknown;
            };
        };
        readonly StatusState: {
            readonly name: string;
            readonly level?: number;
            /** @description When it ends, in words. Absent when it has no set end. */
            readonly ends?: string;
        };
        /** @description A stream that the read models no longer follow, because of this event. */
        readonly StoppedStream: {
            readonly stream: string;
            readonly revision: number;
            readonly reason: string;
        };
        readonly StretchDto: {
            /**
             * @description The file's name, which may give its date.
             * @example 2026-03-14.log
             */
            readonly name?: string;
            /**
             * @description By default it is detected.
             * @enum {string}
             */
            readonly format?: "second-life" | "second-life-window" | "mirc" | "hexchat" | "irssi" | "weechat" | "znc" | "irc" | "minecraft" | "discord-json" | "discord-text" | "discord-csv" | "discord-paste" | "forum";
            /**
             * @description For dates such as 03/04/2025.
             * @enum {string}
             */
            readonly dateOrder?: "day-first" | "month-first";
            /** @description A log that was sent to /v1/imports/logs. */
            readonly id?: string;
            /**
             * @description Instead of an id: the log itself.
             * @example [21:03] <Dice> Ash rolls 1d100: 62
             */
            readonly text?: string;
            /** @description The fight's first line. */
            readonly from?: number;
            /** @description The fight's last line. */
            readonly to?: number;
            /** @description Added to this log's times before merging. */
            readonly shiftMinutes?: number;
        };
        readonly SubmissionDraft: {
            /** @description What the opponent will be told that the sender changed or chose. */
            readonly disclosures: readonly string[];
            /** @description In the order given, each under a name of its own. */
            readonly logs: readonly {
                /** @enum {string} */
                readonly format: "discord-csv" | "discord-json" | "discord-paste" | "discord-text" | "forum" | "hexchat" | "irc" | "irssi" | "minecraft" | "mirc" | "second-life" | "second-life-window" | "unknown" | "weechat" | "znc";
                readonly name: string;
                /** @description SHA-256, in hex, of the file exactly as it was given. */
                readonly digest: string;
            }[];
            /** @description The ids of those who open the fight, in order. The rest come in by a `join`. */
            readonly combatants: readonly string[];
            readonly actions: readonly components["schemas"]["DraftedAction"][];
            /** @description The open ones first, and of those the weightiest. */
            readonly questions: readonly components["schemas"]["Question"][];
            readonly warnings: readonly components["schemas"]["Warning"][];
            /** @description Lines that look like a roll and were not read as one. */
            readonly unreadRolls: readonly components["schemas"]["Place"][];
            readonly speakers: readonly components["schemas"]["Speaker"][];
            readonly lines: readonly components["schemas"]["ChosenLine"][];
            /** @description As played, after the last action. */
            readonly state: components["schemas"]["State"];
            /** @description When the last action was posted, if the log gives a date. */
            readonly playedAt?: string;
            readonly basis: components["schemas"]["DraftBasis"];
            /** @description The report that the recorded fight will have. */
            readonly audit: components["schemas"]["AuditReport"];
            /** @description The fight file that is recorded. */
            readonly fight: {
                readonly [key: string]: unknown;
            };
            /** @description The same with its sheets, health and house rules written out, for `encounter-log audit`. */
            readonly standalone: {
                readonly [key: string]: unknown;
            };
            /** @description For `If-Match`, to record this draft and no other. */
            readonly digest: string;
        };
        readonly SubmissionDto: {
            readonly logs: readonly components["schemas"]["StretchDto"][];
            /** @description A fight file without its actions. */
            readonly fight: Record<string, unknown>;
            readonly speakers?: readonly components["schemas"]["MatchDto"][];
            /** @description The chosen answer, by question id. */
            readonly answers?: Record<string, unknown>;
            /** @description By a drafted action's key, the actions that take its place. */
            readonly edits?: Record<string, unknown>;
            /** @description Opens a dispute along with the fight. */
            readonly complaint?: components["schemas"]["ComplaintDto"];
        };
        readonly SubmittedFight: {
            /** @description The dispute that the complaint opened. */
            readonly dispute?: string;
            readonly revision: number;
            readonly hash: string;
            readonly id: string;
            /** @description Rulings applied. */
            readonly state: components["schemas"]["State"];
            readonly title?: string;
            readonly tags: readonly string[];
            readonly ruleset: string;
            readonly rulesetVersion: number;
            readonly engineVersion: number;
            readonly options: {
                readonly [key: string]: unknown;
            };
            readonly mode: components["schemas"]["Mode"];
            readonly dice: components["schemas"]["DiceSource"];
            readonly public: boolean;
            readonly shared: boolean;
            readonly imported: boolean;
            /** @description One of its players sent in the log that it was read from. */
            readonly submitted: boolean;
            /** @description How many copies of that log other players have added. */
            readonly copies: number;
            readonly confirmation: components["schemas"]["Confirmation"];
            readonly openedBy: string;
            readonly openedAt: string;
            /** @description The date that it was given, if it was played elsewhere. */
            readonly playedAt?: string;
            readonly endedAt?: string;
            readonly actions: number;
            readonly rulings: number;
            /** @description A ruling left it open from this action: staff must declare a result or resume play. */
            readonly suspendedFrom?: number;
            /** @description In the order in which they entered, each with as much of their sheet as the viewer may see. */
            readonly combatants: readonly components["schemas"]["Entrant"][];
            readonly seeds: readonly components["schemas"]["SeedView"][];
            /** @description What staff have hidden, and why. */
            readonly hidings: readonly components["schemas"]["HidingView"][];
            readonly you: {
                readonly plays: boolean;
                readonly runs: boolean;
                readonly judges: boolean;
                readonly undoes: boolean;
                readonly shares: boolean;
                readonly confirms: boolean;
                /** @description They may add their own copy of its log. */
                readonly copies: boolean;
                /** @description Why someone on staff has only a player's powers here. */
                readonly recusal?: string;
                readonly actsFor: readonly string[];
            };
        };
        readonly Sweep: {
            readonly streams: number;
            readonly events: number;
            /** @description The first bad event of each broken stream. */
            readonly damage: readonly {
                readonly stream: string;
                readonly revision: number;
                readonly reason: string;
            }[];
        };
        readonly TableDescription: {
            readonly id: string;
            readonly summary: string;
            /** @description The parts of a sheet that may name its entries. */
            readonly parts: readonly string[];
            /** @description The fields of an entry that a sheet may set for itself. */
            readonly own: readonly string[];
            readonly schema: {
                readonly [key: string]: unknown;
            };
        };
        readonly TableEditsDto: {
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
            readonly set?: readonly Record<string, unknown>[];
            /** @description Names. Sheets that have one of them keep it. */
            readonly remove?: readonly string[];
        };
        readonly TableHistory: {
            /** @description Newest first. */
            readonly changes: readonly components["schemas"]["HistoryItem"][];
            readonly next: number | null;
        };
        readonly TableList: {
            readonly ruleset: string;
            /** @description Of all the game's tables together. */
            readonly revision: number;
            readonly tables: readonly components["schemas"]["TableView"][];
        };
        /** @description Its `revision` is the one that it was worked out from. */
        readonly TablePreview: {
            readonly unchanged: number;
            readonly failed: number;
            readonly changes: readonly components["schemas"]["PreviewedChange"][];
            readonly revision: number;
            readonly added: number;
            readonly changed: number;
            readonly removed: number;
            readonly warnings: readonly string[];
        };
        readonly TableRevised: {
            readonly revision: number;
            readonly added: number;
            readonly changed: number;
            readonly removed: number;
            readonly warnings: readonly string[];
        };
        readonly TableUses: {
            readonly counts: {
                readonly differs: number;
                readonly named: number;
                readonly removed: number;
                readonly same: number;
            };
            /** @description Those that need a look come first. */
            readonly uses: readonly {
                readonly part: string;
                readonly table: string;
                /** @description As the table has it now, and as the sheet does. */
                readonly name: string;
                readonly written: string;
                /**
                 * @description `named` and `removed` are named on the sheet. `same` and `differs` are spelled out there, and follow no change.
                 * @enum {string}
                 */
                readonly how: "differs" | "named" | "removed" | "same";
                /** @description From the sheet's value to the table's. */
                readonly differences: readonly components["schemas"]["FieldChange"][];
                readonly character: components["schemas"]["Named"];
            }[];
            readonly next: number | null;
        };
        readonly TableView: {
            /** @description By name, the removed ones too. */
            readonly entries: readonly {
                readonly entry: components["schemas"]["Entry"];
                /** @description Its earlier and later names. Each goes on meaning this entry. */
                readonly otherNames: readonly string[];
                /** @description Sheets that name it keep it, and no other may take it up. */
                readonly removed: boolean;
            }[];
            readonly id: string;
            readonly summary: string;
            /** @description The parts of a sheet that may name its entries. */
            readonly parts: readonly string[];
            /** @description The fields of an entry that a sheet may set for itself. */
            readonly own: readonly string[];
            readonly schema: {
                readonly [key: string]: unknown;
            };
        };
        readonly TagDto: {
            /** @example Salt War */
            readonly tag: string;
        };
        readonly TagList: {
            /** @description The most recently used first. */
            readonly tags: readonly string[];
        };
        readonly TemplateTrial: {
            /** @description Each line of the sample, with the roll that the template finds in it. */
            readonly lines: readonly components["schemas"]["TriedLine"][];
        };
        readonly TemplateTrialDto: {
            /** @example {roller} rolls {faces} out of {sides} */
            readonly template: string;
            /** @example [20:06]  Dice HUD: Ash rolls 62 out of 100 */
            readonly sample: string;
        };
        readonly Templates: {
            readonly templates: readonly string[];
        };
        readonly TemplatesDto: {
            /** @description What you last saw of the fields that you change. If one differs now: 412. */
            readonly was?: Record<string, unknown>;
            /**
             * @example [
             *       "{roller} rolls {faces} out of {sides}"
             *     ]
             */
            readonly templates: readonly string[];
        };
        readonly ThreadEntry: {
            /** @description From 1. */
            readonly number: number;
            /** @enum {string} */
            readonly kind: "appealed" | "assigned" | "message" | "opened" | "rejected" | "upheld" | "withdrawn";
            readonly author: components["schemas"]["Named"];
            readonly time: string;
            /** @description Null where nothing was said, or staff have hidden it. */
            readonly text: string | null;
            readonly hidden: boolean;
            readonly onBehalfOf: string | null;
            /** @description Of an `assigned` entry: null when the dispute was handed back. */
            readonly assignee: components["schemas"]["Named"] | (never | null);
            /** @description Of an `upheld` entry, when a ruling settled the dispute. */
            readonly ruling: string | null;
        };
        readonly Timeline: {
            /** @description Newest first. */
            readonly entries: readonly components["schemas"]["TimelineEntry"][];
            readonly next: number | null;
        };
        readonly TimelineEntry: {
            /** @enum {string} */
            readonly type: "fight" | "healing";
            readonly at: string;
            readonly encounter?: string;
            /** @enum {string} */
            readonly outcome?: "draw" | "loss" | "win";
            readonly reason?: string;
            readonly after: components["schemas"]["Condition"];
        };
        /** @description What a token is good for, told to whoever holds it. */
        readonly TokenView: {
            /** @enum {string} */
            readonly kind: "joining-link";
        } | {
            /** @enum {string} */
            readonly kind: "waiting";
            readonly name: string;
        } | {
            /** @enum {string} */
            readonly kind: "invitation" | "new-key";
            readonly member: string;
            readonly name: string;
        };
        readonly TrackerView: {
            readonly combatants: readonly components["schemas"]["CombatantSummary"][];
            readonly id: string;
            readonly revision: number;
            readonly actions: number;
            readonly over: boolean;
            readonly winner: string | null;
            /** @enum {string} */
            readonly kind: "pve" | "pvp" | "sparring";
            readonly round: number;
            readonly turn: string | null;
            readonly order: readonly string[];
        };
        readonly TrialDto: {
            /** @description The text of a game file. */
            readonly definition: string;
            /** @description By default, the game's example twice. */
            readonly sheets?: readonly Record<string, unknown>[];
            /** @description The same seed gives the same fight. By default, 1. */
            readonly seed?: number;
        };
        readonly TrialFight: {
            readonly seed: number;
            /** @description A line for each action, as a bot would tell it. */
            readonly lines: readonly string[];
            readonly outcome: string;
        };
        readonly TriedLine: {
            readonly text: string;
            readonly roll: {
                readonly roller: string | null;
                /** @description Null where the line does not say, or mixes dice of several sizes. */
                readonly sides: number | null;
                /** @description The dice that count. Empty where the bot gives only a total of several. */
                readonly faces: readonly number[];
                /** @description As stated, or else the sum of the faces. */
                readonly total: number | null;
            } | null;
        };
        readonly UndoDto: {
            /** @description If another action is the last, the answer is 409. */
            readonly action?: number;
            /** @example Wrong target. */
            readonly reason?: string;
        };
        readonly Unread: {
            readonly unread: number;
        };
        readonly UnreadLine: {
            readonly line: number;
            readonly reason: string;
            readonly text: string;
        };
        readonly UnreviewedFight: {
            readonly encounter: string;
            readonly title: string | null;
            readonly ruleset: string;
            readonly date: string;
            readonly combatants: readonly {
                readonly id: string;
                readonly name: string;
                readonly side: string;
            }[];
            /** @description The first that decides it. */
            readonly finding: {
                readonly action: number;
                readonly rule: string;
                readonly message: string;
            };
            /** @description This is what keeps it out of the boards. */
            readonly held: boolean;
            /** @description An open dispute about it, which is where staff settle it. */
            readonly dispute?: string;
            /** @description Why the caller must leave it to someone else on staff. */
            readonly recusal?: string;
        };
        readonly UnreviewedList: {
            /** @description Newest first. */
            readonly fights: readonly components["schemas"]["UnreviewedFight"][];
            /** @description The `after` of the next page. A page can be short, or empty, and still have one. */
            readonly next: string | null;
        };
        /** @description One whole command, for someone who is following a fight. */
        readonly Update: {
            /**
             * @description `state` is where a new reader starts; `changed` is a seed, a hidden post, or a change in who may read.
             * @enum {string}
             */
            readonly kind: "action" | "changed" | "opened" | "ruling" | "state";
            readonly time: string;
            readonly actions: number;
            readonly state: components["schemas"]["State"];
            readonly step?: components["schemas"]["ReplayStep"];
            /** @description On an action too, when it was staff's way of resuming play. */
            readonly ruling?: components["schemas"]["RulingView"];
            readonly revision: number;
            readonly hash: string;
        };
        readonly UpdateCharacterDto: {
            /** @description A member's id, or null for none. */
            readonly owner?: string | null;
            /** @example Raiders */
            readonly faction?: string | null;
            /** @example Ash the Grey */
            readonly name?: string;
        };
        readonly UpdateMemberDto: {
            /** @description What you last saw of the fields that you change. If one differs now: 412. */
            readonly was?: Record<string, unknown>;
            readonly name?: string;
            /** @enum {string} */
            readonly role?: "player" | "recorder" | "staff" | "admin";
        };
        readonly UpdateSeasonDto: {
            /** @description What you last saw of the fields that you change. If one differs now: 412. */
            readonly was?: Record<string, unknown>;
            readonly name?: string;
            /**
             * @description A date with the year first, and perhaps a time.
             * @example 2026-03-14
             */
            readonly startsAt?: string;
            /**
             * @description A date with the year first, and perhaps a time. A date alone takes in the whole of that day. Null leaves it open.
             * @example 2026-03-14
             */
            readonly endsAt?: string | null;
        };
        readonly UpdateSettingsDto: {
            /** @description What you last saw of the fields that you change. If one differs now: 412. */
            readonly was?: Record<string, unknown>;
            /** @example The Salt Flats */
            readonly name?: string;
            /** @example 7 */
            readonly disputeWindowDays?: number;
            /** @description Hold a fight that a breach decided out of the boards, until staff have looked at it. */
            readonly holdUnreviewed?: boolean;
            /** @description Let anyone read the boards and the feed of results, and put a board on another site. */
            readonly publicBoards?: boolean;
        };
        /** @description One thing on a sheet that a table has too. */
        readonly Use: {
            readonly part: string;
            readonly table: string;
            /** @description As the table has it now, and as the sheet does. */
            readonly name: string;
            readonly written: string;
            /**
             * @description `named` and `removed` are named on the sheet. `same` and `differs` are spelled out there, and follow no change.
             * @enum {string}
             */
            readonly how: "differs" | "named" | "removed" | "same";
            /** @description From the sheet's value to the table's. */
            readonly differences: readonly components["schemas"]["FieldChange"][];
        };
        readonly Value: boolean | string | number;
        readonly Verification: {
            readonly sound: boolean;
            /** @description The first event that fails. With no `revision`, the fault is not in any one event. */
            readonly failure?: {
                readonly revision?: number;
                readonly reason: string;
            };
            readonly events: number;
            readonly seals: number;
            /** @description The public keys that signed it. */
            readonly keys: readonly string[];
            readonly dice: {
                readonly checked: number;
                readonly unrevealed: number;
                readonly reported: number;
            };
            /** @description How many follow from the rules. */
            readonly actions: number;
            readonly rulings: number;
            /** @description The community's own game, where the bundle carries one. `digest` is the SHA-256 of its file. */
            readonly game?: {
                readonly id: string;
                readonly version: number;
                readonly digest: string;
            };
            /** @description The result, in words. */
            readonly outcome?: string;
            /** @description The actions that were recorded as breaking a rule, and that still count. A sound record may be of an unfair fight. */
            readonly breaches: readonly number[];
            /** @description The open questions about how its log was read. They count against nobody. */
            readonly doubts: readonly {
                readonly question: string;
                readonly source?: components["schemas"]["Source"];
                readonly action: number;
            }[];
            /** @description What could not be checked, in words. */
            readonly unchecked: readonly string[];
        };
        readonly VisibilityDto: {
            readonly public: boolean;
        };
        /** @description The condition in which a combatant enters a fight. */
        readonly Vitals: {
            /** @description Null in a game without hit points. */
            readonly hp: number | null;
            readonly maxHp: number | null;
            readonly resources: {
                readonly [key: string]: number;
            };
            /** @description What each resource holds when it is full. */
            readonly capacity: {
                readonly [key: string]: number;
            };
            readonly wounds: {
                readonly [key: string]: number;
            };
            readonly tallies: {
                readonly [key: string]: number;
            };
            readonly statuses: readonly components["schemas"]["Status"][];
            /** @description Statuses that the state also shows as a true or false of their own. */
            readonly flags: readonly string[];
        };
        /** @description Something in the log itself that should make staff look twice. It is a suspicion, never a finding. */
        readonly Warning: {
            /** @enum {string} */
            readonly code: "ambiguous-dates" | "edited-after-roll" | "extra-rolls" | "guessed-encoding" | "impossible-face" | "logs-differ" | "lost-colour-codes" | "message-count" | "missing-embeds" | "newest-first" | "not-on-a-sheet" | "not-the-dice-bot" | "numbered-by-message" | "rigged-expression" | "roll-without-result" | "typed-rolls" | "uncertain-order" | "unclosed-quote" | "unread-lines" | "wrong-total";
            readonly message: string;
            readonly places: readonly components["schemas"]["Place"][];
        };
        readonly WebhookTest: {
            readonly delivered: boolean;
            readonly reason: string | null;
        };
        readonly WebhookView: {
            /** @description Of the URL, whose rest is a secret and is never shown again. Null when there is no webhook. */
            readonly host: string | null;
            readonly since: string | null;
            /** @description When the present address was set. It stands for the address in a change's `was`. */
            readonly setAt: string | null;
            /** @description The address was refused. Announcements are kept until another is set. */
            readonly stopped: boolean;
            readonly lastSentAt: string | null;
            /** @description Cleared by the next delivery. */
            readonly lastFailure: {
                readonly time: string;
                readonly reason: string;
                readonly retryAt: string | null;
            } | null;
        };
        /** @description A value with its arithmetic. */
        readonly Working: {
            readonly name: string;
            /** @description What the fight went on from. */
            readonly value: components["schemas"]["Value"];
            readonly rule: string;
            readonly why: string;
            /** @description What the rules give, when the fight went on from something else. */
            readonly expected?: components["schemas"]["Value"];
            /**
             * @description Staff set it.
             * @enum {boolean}
             */
            readonly amended?: true;
            /** @description With `expected`, in the game's words: "the roll needed claimed as 35". */
            readonly told?: string;
        };
    };
    responses: {
        /** @description An RFC 9457 problem document, or its `detail` alone for a client that prefers plain text. */
        readonly Refusal: {
            headers: {
                readonly [name: string]: unknown;
            };
            content: {
                readonly "application/problem+json": components["schemas"]["Problem"];
                readonly "text/plain": string;
            };
        };
    };
    parameters: {
        /** @description Any text of your own. Sending the same request with it again gets the first answer. */
        readonly IdempotencyKey: string;
    };
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    readonly HealthController_live: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": {
                        readonly status: string;
                    };
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly HealthController_ready: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": {
                        readonly status: string;
                    };
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly MetricsController_text: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "text/plain": string;
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly ProjectionsController_status: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["ReadModelStatus"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly ProjectionsController_rebuild: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description Accepted */
            readonly 202: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["ReadModelStatus"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly BackupsController_status: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["BackupStatus"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly MembersController_me: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["Me"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly MembersController_issueKey: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["IssueKeyDto"];
            };
        };
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["IssuedKey"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly MembersController_revokeOwnKey: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly key: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["MemberView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly MembersController_unlink: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly network: string;
                readonly account: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["MemberView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly MembersController_accept: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["AcceptInvitationDto"];
            };
        };
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["IssuedKey"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly MembersController_list: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["MemberList"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly MembersController_add: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["AddMemberDto"];
            };
        };
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["InvitedMember"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly MembersController_remove: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["MemberView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly MembersController_update: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["UpdateMemberDto"];
            };
        };
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["MemberView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly MembersController_inviteAgain: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["InvitedMember"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly MembersController_revokeKey: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
                readonly key: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["MemberView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly ErasureController_download: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["MemberData"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly ErasureController_preview: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["ErasurePreview"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly ErasureController_erase: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["MemberView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly JoiningController_inviteList: {
        readonly parameters: {
            readonly query?: {
                /** @description Checks every row and invites nobody. */
                readonly dryRun?: boolean;
                /** @description Only if the guess is wrong. */
                readonly encoding?: string;
            };
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "text/csv": string;
                readonly "text/plain": string;
            };
        };
        readonly responses: {
            /** @description A dry run: nothing was stored. */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["InvitationList"];
                    readonly "text/csv": string;
                };
            };
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["InvitationList"];
                    readonly "text/csv": string;
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly JoiningController_describe: {
        readonly parameters: {
            readonly query?: never;
            readonly header: {
                /** @description What follows `#token=` in the link. */
                readonly "X-Invitation-Token": string;
            };
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["TokenView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly JoiningController_view: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["JoiningView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly JoiningController_open: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["JoiningLinkDto"];
            };
        };
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["JoiningView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly JoiningController_close: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["JoiningView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly JoiningController_ask: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["AskToJoinDto"];
            };
        };
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["JoinTicket"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly JoiningController_approve: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["JoiningView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly JoiningController_decline: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["JoiningView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly DiscordSignInController_ways: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["SignInWays"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly DiscordSignInController_signIn: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["DiscordCodeDto"];
            };
        };
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["IssuedKey"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly DiscordSignInController_link: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["DiscordCodeDto"];
            };
        };
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["MemberView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly DiscordSignInController_roles: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["DiscordRoles"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly DiscordSignInController_mapRoles: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["DiscordRolesDto"];
            };
        };
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["DiscordRoles"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly CommunityController_settings: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["CommunitySettings"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly CommunityController_update: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["UpdateSettingsDto"];
            };
        };
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["CommunitySettings"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly CommunityController_inForce: {
        readonly parameters: {
            readonly query?: {
                /** @description A date with the year first, and perhaps a time. A fight's date. By default, now. */
                readonly at?: string;
            };
            readonly header?: never;
            readonly path: {
                readonly ruleset: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["HouseRulesInForce"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly CommunityController_setHouseRules: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly ruleset: string;
            };
            readonly cookie?: never;
        };
        /** @description House rules by name. `{}` goes back to the game's own. */
        readonly requestBody: {
            readonly content: {
                readonly "application/json": {
                    readonly [key: string]: unknown;
                };
            };
        };
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["CommunitySettings"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly CommunityController_changeHouseRules: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly ruleset: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["ChangeHouseRulesDto"];
            };
        };
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["CommunitySettings"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly SearchController_search: {
        readonly parameters: {
            readonly query?: {
                /** @description A date with the year first, and perhaps a time. */
                readonly from?: string;
                /** @description A date with the year first, and perhaps a time. */
                readonly to?: string;
                /** @description Words, or "a phrase", in the title, the names or the posts. */
                readonly q?: string;
                /** @description A character's id. */
                readonly character?: string;
                /** @description Another character who must be in it too. */
                readonly opponent?: string;
                /** @description A member's id, or `me`. */
                readonly player?: string;
                readonly tag?: string;
                readonly ruleset?: string;
                readonly kind?: "pvp" | "pve" | "sparring";
                /** @description `finished` is won or drawn. */
                readonly result?: "unfinished" | "finished" | "won" | "draw" | "annulled";
                readonly dispute?: "none" | "open" | "upheld" | "rejected" | "withdrawn";
                /** @description What became of the complaint, appeal and all. */
                readonly complaint?: "open" | "upheld" | "rejected" | "overturned" | "withdrawn";
                /** @description Whether the audit has findings. */
                readonly findings?: boolean;
                /** @description The `next` of the page before. */
                readonly after?: number;
                readonly limit?: number;
            };
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["EncounterList"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly PlayController_open: {
        readonly parameters: {
            readonly query?: {
                /** @description By default it is detected. */
                readonly encoding?: string;
            };
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": {
                    /** @default 1 */
                    readonly format?: number;
                    /** Format: line */
                    readonly title?: string;
                    /** Format: line */
                    readonly ruleset: string;
                    /** @description By default, the newest. */
                    readonly rulesetVersion?: number;
                    /** @description Of the rules that every game has. By default, the newest. */
                    readonly engineVersion?: number;
                    /** @description The text of the game's file, where the game is a community's own. */
                    readonly definition?: string;
                    /**
                     * @description House rules.
                     * @default {}
                     */
                    readonly options?: {
                        readonly [key: string]: unknown;
                    };
                    /**
                     * @default pvp
                     * @enum {string}
                     */
                    readonly kind?: "pvp" | "pve" | "sparring";
                    /**
                     * Format: date-time
                     * @description When the fight ended.
                     */
                    readonly playedAt?: string;
                    /** @enum {string} */
                    readonly mode?: "enforce" | "record";
                    /** @enum {string} */
                    readonly dice?: "server" | "reported";
                    readonly public?: boolean;
                    /** @description By table, the entries that sheets in this file may name. */
                    readonly tables?: {
                        readonly [key: string]: unknown;
                    };
                    readonly combatants: readonly {
                        /**
                         * Format: line
                         * @description What actions call this combatant.
                         */
                        readonly id: string;
                        /** Format: line */
                        readonly name?: string;
                        /**
                         * Format: line
                         * @description By default, a side of their own.
                         */
                        readonly side?: string;
                        /** @default false */
                        readonly npc?: boolean;
                        /** Format: point */
                        readonly at?: readonly (number)[];
                        /** Format: sheet */
                        readonly sheet?: {
                            readonly [key: string]: unknown;
                        };
                        /**
                         * Format: line
                         * @description A registered character, who brings a name and a sheet.
                         */
                        readonly character?: string;
                        /**
                         * Format: line
                         * @description The member who may act for them.
                         */
                        readonly owner?: string;
                        /** Format: line */
                        readonly faction?: string;
                        /** @description Whether a character starts as earlier fights left them. */
                        readonly carry?: boolean;
                        /** @description What earlier fights have cost them. */
                        readonly toll?: {
                            /** @default 0 */
                            readonly damage?: number;
                            /** @default {} */
                            readonly used?: {
                                readonly [key: string]: number;
                            };
                            /** @default {} */
                            readonly wounds?: {
                                readonly [key: string]: number;
                            };
                            /** @default [] */
                            readonly statuses?: readonly string[];
                        };
                    }[];
                    readonly actions?: readonly unknown[];
                };
                readonly "application/yaml": {
                    /** @default 1 */
                    readonly format?: number;
                    /** Format: line */
                    readonly title?: string;
                    /** Format: line */
                    readonly ruleset: string;
                    /** @description By default, the newest. */
                    readonly rulesetVersion?: number;
                    /** @description Of the rules that every game has. By default, the newest. */
                    readonly engineVersion?: number;
                    /** @description The text of the game's file, where the game is a community's own. */
                    readonly definition?: string;
                    /**
                     * @description House rules.
                     * @default {}
                     */
                    readonly options?: {
                        readonly [key: string]: unknown;
                    };
                    /**
                     * @default pvp
                     * @enum {string}
                     */
                    readonly kind?: "pvp" | "pve" | "sparring";
                    /**
                     * Format: date-time
                     * @description When the fight ended.
                     */
                    readonly playedAt?: string;
                    /** @enum {string} */
                    readonly mode?: "enforce" | "record";
                    /** @enum {string} */
                    readonly dice?: "server" | "reported";
                    readonly public?: boolean;
                    /** @description By table, the entries that sheets in this file may name. */
                    readonly tables?: {
                        readonly [key: string]: unknown;
                    };
                    readonly combatants: readonly {
                        /**
                         * Format: line
                         * @description What actions call this combatant.
                         */
                        readonly id: string;
                        /** Format: line */
                        readonly name?: string;
                        /**
                         * Format: line
                         * @description By default, a side of their own.
                         */
                        readonly side?: string;
                        /** @default false */
                        readonly npc?: boolean;
                        /** Format: point */
                        readonly at?: readonly (number)[];
                        /** Format: sheet */
                        readonly sheet?: {
                            readonly [key: string]: unknown;
                        };
                        /**
                         * Format: line
                         * @description A registered character, who brings a name and a sheet.
                         */
                        readonly character?: string;
                        /**
                         * Format: line
                         * @description The member who may act for them.
                         */
                        readonly owner?: string;
                        /** Format: line */
                        readonly faction?: string;
                        /** @description Whether a character starts as earlier fights left them. */
                        readonly carry?: boolean;
                        /** @description What earlier fights have cost them. */
                        readonly toll?: {
                            /** @default 0 */
                            readonly damage?: number;
                            /** @default {} */
                            readonly used?: {
                                readonly [key: string]: number;
                            };
                            /** @default {} */
                            readonly wounds?: {
                                readonly [key: string]: number;
                            };
                            /** @default [] */
                            readonly statuses?: readonly string[];
                        };
                    }[];
                    readonly actions?: readonly unknown[];
                };
            };
        };
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    /** @description The fight's revision, in quotes. */
                    readonly ETag?: string;
                    /** @description The hash of its last event. */
                    readonly "X-Receipt"?: string;
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["OpenedFight"];
                    readonly "text/plain": string;
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly PlayController_act: {
        readonly parameters: {
            readonly query?: {
                /** @description The most that its chat line may take. */
                readonly bytes?: number;
            };
            readonly header?: {
                /** @description The revision that you last saw. If the fight has moved on, the answer is 412. */
                readonly "If-Match"?: string;
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        /** @description Its fields depend on its type and its game: see `GET /v1/rulesets/{id}`. */
        readonly requestBody: {
            readonly content: {
                readonly "application/json": {
                    readonly type: string;
                    readonly actor?: string;
                } & {
                    readonly [key: string]: unknown;
                };
            };
        };
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    /** @description The fight's revision, in quotes. */
                    readonly ETag?: string;
                    /** @description The hash of its last event. */
                    readonly "X-Receipt"?: string;
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["ActionAnswer"];
                    readonly "text/plain": string;
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly PlayController_addSeed: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description The token of the fight's share link. */
                readonly "X-Share-Token"?: string;
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["SeedDto"];
            };
        };
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["EncounterView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly PlayController_confirm: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description The token of the fight's share link. */
                readonly "X-Share-Token"?: string;
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["EncounterView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly PlayController_moves: {
        readonly parameters: {
            readonly query?: {
                /** @description The token of the fight's share link. Or send `X-Share-Token`. */
                readonly share?: string;
            };
            readonly header?: {
                /** @description The token of the fight's share link. */
                readonly "X-Share-Token"?: string;
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["Moves"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly PlayController_odds: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description The token of the fight's share link. */
                readonly "X-Share-Token"?: string;
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        /** @description An action, or `{ action, response }` to choose the answer that an opposed attack would get. */
        readonly requestBody: {
            readonly content: {
                readonly "application/json": {
                    readonly [key: string]: unknown;
                };
            };
        };
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["Odds"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly HudController_menu: {
        readonly parameters: {
            readonly query?: {
                /** @description By default, the fight that you are in. */
                readonly fight?: string;
                /** @description As a button's path gives it. */
                readonly picks?: string;
                /** @description The first button to show. */
                readonly from?: number;
            };
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "text/plain": string;
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly ReplayController_get: {
        readonly parameters: {
            readonly query?: {
                /** @description The token of the fight's share link. Or send `X-Share-Token`. */
                readonly share?: string;
            };
            readonly header?: {
                /** @description The token of the fight's share link. */
                readonly "X-Share-Token"?: string;
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    /** @description The fight's revision, in quotes. */
                    readonly ETag?: string;
                    /** @description The hash of its last event. */
                    readonly "X-Receipt"?: string;
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["EncounterView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly SharingController_setPublic: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description The token of the fight's share link. */
                readonly "X-Share-Token"?: string;
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["VisibilityDto"];
            };
        };
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["EncounterView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly ReplayController_events: {
        readonly parameters: {
            readonly query?: {
                /** @description The token of the fight's share link. Or send `X-Share-Token`. */
                readonly share?: string;
                /** @description The last revision that you have. */
                readonly after?: number;
                /** @description By default, 1,000. */
                readonly limit?: number;
            };
            readonly header?: {
                /** @description The token of the fight's share link. */
                readonly "X-Share-Token"?: string;
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["EventPage"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly ReplayController_replay: {
        readonly parameters: {
            readonly query?: {
                /** @description The token of the fight's share link. Or send `X-Share-Token`. */
                readonly share?: string;
                /** @description By default, `as-ruled`. */
                readonly view?: "as-ruled" | "as-played" | "by-rules";
                /** @description Stop after this action. 0 is the opening. */
                readonly action?: number;
                /** @description Start the page after this action. */
                readonly after?: number;
                /** @description Steps in a page. By default, 200. */
                readonly limit?: number;
                /** @description Give each step the state after it. */
                readonly states?: "true" | "false";
            };
            readonly header?: {
                /** @description The token of the fight's share link. */
                readonly "X-Share-Token"?: string;
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["Replay"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly ReplayController_recap: {
        readonly parameters: {
            readonly query?: {
                /** @description The token of the fight's share link. Or send `X-Share-Token`. */
                readonly share?: string;
                /** @description By default, `as-ruled`. */
                readonly view?: "as-ruled" | "as-played" | "by-rules";
            };
            readonly header?: {
                /** @description The token of the fight's share link. */
                readonly "X-Share-Token"?: string;
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": {
                        readonly recap: readonly components["schemas"]["Recap"][];
                    };
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly ReplayController_comparison: {
        readonly parameters: {
            readonly query?: {
                /** @description The token of the fight's share link. Or send `X-Share-Token`. */
                readonly share?: string;
            };
            readonly header?: {
                /** @description The token of the fight's share link. */
                readonly "X-Share-Token"?: string;
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["Comparison"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly ReplayController_audit: {
        readonly parameters: {
            readonly query?: {
                /** @description The token of the fight's share link. Or send `X-Share-Token`. */
                readonly share?: string;
            };
            readonly header?: {
                /** @description The token of the fight's share link. */
                readonly "X-Share-Token"?: string;
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["AuditReport"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly ReplayController_file: {
        readonly parameters: {
            readonly query?: {
                /** @description The token of the fight's share link. Or send `X-Share-Token`. */
                readonly share?: string;
                readonly format?: "json" | "yaml";
            };
            readonly header?: {
                /** @description The token of the fight's share link. */
                readonly "X-Share-Token"?: string;
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": {
                        readonly [key: string]: unknown;
                    };
                    readonly "application/yaml": string;
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly ReplayController_log: {
        readonly parameters: {
            readonly query?: {
                /** @description The token of the fight's share link. Or send `X-Share-Token`. */
                readonly share?: string;
            };
            readonly header?: {
                /** @description The token of the fight's share link. */
                readonly "X-Share-Token"?: string;
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["QuotationView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly FollowController_live: {
        readonly parameters: {
            readonly query?: {
                /** @description The token of the fight's share link. Or send `X-Share-Token`. */
                readonly share?: string;
                /** @description The last revision that you have. */
                readonly after?: number;
            };
            readonly header?: {
                /** @description The token of the fight's share link. */
                readonly "X-Share-Token"?: string;
                /** @description The id of the last event that you have. */
                readonly "Last-Event-ID"?: string;
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description Server-sent events. The schema is that of each event's `data`. */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "text/event-stream": components["schemas"]["Update"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly FollowController_tracker: {
        readonly parameters: {
            readonly query?: {
                /** @description The token of the fight's share link. Or send `X-Share-Token`. */
                readonly share?: string;
            };
            readonly header?: {
                /** @description The token of the fight's share link. */
                readonly "X-Share-Token"?: string;
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["TrackerView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly SharingController_share: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description The token of the fight's share link. */
                readonly "X-Share-Token"?: string;
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["ShareLink"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly SharingController_unshare: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description The token of the fight's share link. */
                readonly "X-Share-Token"?: string;
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["EncounterView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly TagsController_list: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["TagList"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly TagsController_add: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description The token of the fight's share link. */
                readonly "X-Share-Token"?: string;
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["TagDto"];
            };
        };
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["EncounterView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly TagsController_remove: {
        readonly parameters: {
            readonly query: {
                readonly tag: string;
            };
            readonly header?: {
                /** @description The token of the fight's share link. */
                readonly "X-Share-Token"?: string;
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["EncounterView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly RulingsController_list: {
        readonly parameters: {
            readonly query?: {
                /** @description The token of the fight's share link. Or send `X-Share-Token`. */
                readonly share?: string;
            };
            readonly header?: {
                /** @description The token of the fight's share link. */
                readonly "X-Share-Token"?: string;
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["RulingList"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly RulingsController_make: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description The revision that you last saw. If the fight has moved on, the answer is 412. */
                readonly "If-Match"?: string;
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["RulingDto"];
            };
        };
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    /** @description The fight's revision, in quotes. */
                    readonly ETag?: string;
                    /** @description The hash of its last event. */
                    readonly "X-Receipt"?: string;
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["RulingAnswer"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly RulingsController_undo: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["UndoDto"];
            };
        };
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    /** @description The fight's revision, in quotes. */
                    readonly ETag?: string;
                    /** @description The hash of its last event. */
                    readonly "X-Receipt"?: string;
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["RulingAnswer"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly RulingsController_preview: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["PreviewDto"];
            };
        };
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["RulingPreview"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly RulingsController_get: {
        readonly parameters: {
            readonly query?: {
                /** @description The token of the fight's share link. Or send `X-Share-Token`. */
                readonly share?: string;
            };
            readonly header?: {
                /** @description The token of the fight's share link. */
                readonly "X-Share-Token"?: string;
            };
            readonly path: {
                readonly id: string;
                readonly ruling: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["RulingDetail"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly HidingController_hide: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description The token of the fight's share link. */
                readonly "X-Share-Token"?: string;
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["HidePostDto"];
            };
        };
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": {
                        readonly revision: number;
                        readonly hash: string;
                        readonly action: number;
                    };
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly HidingController_hideLine: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description The token of the fight's share link. */
                readonly "X-Share-Token"?: string;
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["HideLineDto"];
            };
        };
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": {
                        readonly revision: number;
                        readonly hash: string;
                        readonly line: number;
                    };
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly HidingController_hideTitle: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description The token of the fight's share link. */
                readonly "X-Share-Token"?: string;
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["HidingDto"];
            };
        };
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["Receipt"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly HidingController_hideSeed: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description The token of the fight's share link. */
                readonly "X-Share-Token"?: string;
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["HideSeedDto"];
            };
        };
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": {
                        readonly revision: number;
                        readonly hash: string;
                        readonly side: string;
                    };
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly HidingController_hideReason: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description The token of the fight's share link. */
                readonly "X-Share-Token"?: string;
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["HideReasonDto"];
            };
        };
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": {
                        readonly revision: number;
                        readonly hash: string;
                        readonly ruling: string;
                    };
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly EvidenceController_bundle: {
        readonly parameters: {
            readonly query?: {
                /** @description The token of the fight's share link. Or send `X-Share-Token`. */
                readonly share?: string;
                /** @description `false` leaves out even the secrets that you may see. */
                readonly secrets?: "true" | "false";
                /** @description `false` leaves out the title, the posts and the reasons. */
                readonly text?: "true" | "false";
            };
            readonly header?: {
                /** @description The token of the fight's share link. */
                readonly "X-Share-Token"?: string;
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["Bundle"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly EvidenceController_verification: {
        readonly parameters: {
            readonly query?: {
                /** @description The token of the fight's share link. Or send `X-Share-Token`. */
                readonly share?: string;
            };
            readonly header?: {
                /** @description The token of the fight's share link. */
                readonly "X-Share-Token"?: string;
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["Verification"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly EvidenceController_report: {
        readonly parameters: {
            readonly query?: {
                /** @description The token of the fight's share link. Or send `X-Share-Token`. */
                readonly share?: string;
                /** @description By default, `markdown`. */
                readonly format?: "markdown" | "bbcode";
            };
            readonly header?: {
                /** @description The token of the fight's share link. */
                readonly "X-Share-Token"?: string;
            };
            readonly path: {
                readonly id: string;
                readonly ruling: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "text/plain": string;
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly EvidenceController_reportInParts: {
        readonly parameters: {
            readonly query?: {
                /** @description The token of the fight's share link. Or send `X-Share-Token`. */
                readonly share?: string;
                /** @description By default, `markdown`. */
                readonly format?: "markdown" | "bbcode";
            };
            readonly header?: {
                /** @description The token of the fight's share link. */
                readonly "X-Share-Token"?: string;
            };
            readonly path: {
                readonly id: string;
                readonly ruling: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["ReportParts"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly EvidenceController_keys: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["PublicKeys"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly EvidenceController_sweep: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["Sweep"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly RulesetsController_list: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["RulesetList"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly RulesetsController_get: {
        readonly parameters: {
            readonly query?: {
                /** @description By default, the newest. */
                readonly version?: number;
            };
            readonly header?: never;
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["RulesetDescription"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly GamesController_list: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["OwnGameList"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly GamesController_publish: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["PublishGameDto"];
            };
        };
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["OwnGameView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly GamesController_view: {
        readonly parameters: {
            readonly query?: {
                /** @description By default, the newest. */
                readonly version?: number;
            };
            readonly header?: never;
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["OwnGameView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly GamesController_remove: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["OwnGameList"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly GamesController_retire: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["RetireGameDto"];
            };
        };
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["OwnGameView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly GamesController_check: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["DefinitionDto"];
            };
        };
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["GameCheckView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly GamesController_trial: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["TrialDto"];
            };
        };
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["TrialFight"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly GamesController_report: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["BalanceDto"];
            };
        };
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["BalanceReport"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly DuelsController_list: {
        readonly parameters: {
            readonly query?: {
                /** @description By default, open. */
                readonly state?: "open" | "all";
                /** @description The `next` of the page before. */
                readonly after?: string;
                /** @description By default, 25. */
                readonly limit?: number;
            };
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["DuelList"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly DuelsController_challenge: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["ChallengeDto"];
            };
        };
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["DuelView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly DuelsController_gms: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["GmList"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly DuelsController_view: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["DuelView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly DuelsController_accept: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["DuelView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly DuelsController_run: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["DuelView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly DuelsController_decline: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["DuelView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly DuelsController_withdraw: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["DuelView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly DuelsController_blocked: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["BlockList"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly DuelsController_block: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["BlockDto"];
            };
        };
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["BlockList"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly DuelsController_unblock: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly member: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["BlockList"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly InboxController_page: {
        readonly parameters: {
            readonly query?: {
                /** @description `waiting`: what still asks something of you. */
                readonly only?: "unread" | "waiting";
                /** @description The `next` of the page before. */
                readonly after?: string;
                /** @description By default, 25. */
                readonly limit?: number;
            };
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["InboxPage"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly InboxController_markRead: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["ReadDto"];
            };
        };
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["Unread"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly DisputesController_ofFight: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["FightDisputes"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly DisputesController_open: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["OpenDisputeDto"];
            };
        };
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["DisputeView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly DisputesController_list: {
        readonly parameters: {
            readonly query?: {
                /** @description By default, open. */
                readonly state?: "open" | "upheld" | "rejected" | "withdrawn" | "all";
                /** @description What became of the complaint, appeal and all. */
                readonly complaint?: "open" | "upheld" | "rejected" | "overturned" | "withdrawn";
                /** @description A member's id, `me` or `none`. */
                readonly assignee?: string;
                /** @description Only those of your own fights. */
                readonly mine?: boolean;
                /** @description The `next` of the page before. */
                readonly after?: string;
                /** @description By default, 25. */
                readonly limit?: number;
            };
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["DisputeQueue"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly DisputesController_view: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["DisputeView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly DisputesController_post: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["MessageDto"];
            };
        };
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["DisputeView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly DisputesController_assign: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["AssignmentDto"];
            };
        };
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["DisputeView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly DisputesController_decide: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["DecisionDto"];
            };
        };
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["DisputeView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly DisputesController_withdraw: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["DisputeView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly DisputesController_appeal: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["PleaDto"];
            };
        };
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["DisputeView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly DisputesController_hide: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
                readonly number: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["DisputeView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly WebhookController_view: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["WebhookView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly WebhookController_set: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["SetWebhookDto"];
            };
        };
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["WebhookView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly WebhookController_remove: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["WebhookView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly WebhookController_test: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["WebhookTest"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly ChatController_issue: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["LinkCode"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly ChatController_list: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["BotList"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly ImportsController_read: {
        readonly parameters: {
            readonly query?: {
                /** @description The file's name, which may give its date. */
                readonly name?: string;
                /** @description By default it is detected. */
                readonly format?: "second-life" | "second-life-window" | "mirc" | "hexchat" | "irssi" | "weechat" | "znc" | "irc" | "minecraft" | "discord-json" | "discord-text" | "discord-csv" | "discord-paste" | "forum";
                /** @description For dates such as 03/04/2025. */
                readonly dateOrder?: "day-first" | "month-first";
                /** @description By default it is detected. */
                readonly encoding?: string;
            };
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "text/plain": string;
                readonly "application/octet-stream": string;
                readonly "application/gzip": string;
            };
        };
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["HeldLog"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly ImportsController_log: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["HeldLog"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly ImportsController_forgetLog: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description No Content */
            readonly 204: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content?: never;
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly ImportsController_lines: {
        readonly parameters: {
            readonly query?: {
                /** @description A line of the file. */
                readonly from?: number;
                /** @description How many messages and unread lines; by default 200. */
                readonly limit?: number;
            };
            readonly header?: never;
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["LogPage"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly ImportsController_draft: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["DraftDto"];
            };
        };
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["DraftAnswer"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly ImportsController_record: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description The draft's digest. If it has changed, the answer is 412. */
                readonly "If-Match"?: string;
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["DraftDto"];
            };
        };
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["EncounterView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly ImportsController_templates: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["Templates"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly ImportsController_setTemplates: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["TemplatesDto"];
            };
        };
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["Templates"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly ImportsController_tryTemplate: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["TemplateTrialDto"];
            };
        };
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["TemplateTrial"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly ImportsController_speakers: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["RememberedSpeakers"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly ImportsController_forgetSpeaker: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly speaker: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["RememberedSpeakers"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly SubmissionsController_read: {
        readonly parameters: {
            readonly query?: {
                /** @description The file's name, which may give its date. */
                readonly name?: string;
                /** @description By default it is detected. */
                readonly format?: "second-life" | "second-life-window" | "mirc" | "hexchat" | "irssi" | "weechat" | "znc" | "irc" | "minecraft" | "discord-json" | "discord-text" | "discord-csv" | "discord-paste" | "forum";
                /** @description For dates such as 03/04/2025. */
                readonly dateOrder?: "day-first" | "month-first";
                /** @description By default it is detected. */
                readonly encoding?: string;
            };
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "text/plain": string;
                readonly "application/octet-stream": string;
                readonly "application/gzip": string;
            };
        };
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["HeldLog"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly SubmissionsController_log: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["HeldLog"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly SubmissionsController_forget: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description No Content */
            readonly 204: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content?: never;
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly SubmissionsController_lines: {
        readonly parameters: {
            readonly query?: {
                /** @description A line of the file. */
                readonly from?: number;
                /** @description How many messages and unread lines; by default 200. */
                readonly limit?: number;
            };
            readonly header?: never;
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["LogPage"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly SubmissionsController_draft: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["DraftDto"];
            };
        };
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["SubmissionDraft"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly SubmissionsController_submit: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description The draft's digest. If it has changed, the answer is 412. */
                readonly "If-Match"?: string;
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["SubmissionDto"];
            };
        };
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["SubmittedFight"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly CopiesController_list: {
        readonly parameters: {
            readonly query?: {
                /** @description The token of the fight's share link. Or send `X-Share-Token`. */
                readonly share?: string;
            };
            readonly header?: {
                /** @description The token of the fight's share link. */
                readonly "X-Share-Token"?: string;
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["CopyList"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly CopiesController_add: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["CopyDto"];
            };
        };
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["CopyList"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly CopiesController_preview: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["CopyDto"];
            };
        };
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["CopyView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly CharactersController_list: {
        readonly parameters: {
            readonly query?: {
                /** @description Part of the name. */
                readonly q?: string;
                readonly ruleset?: string;
                /** @description A member's id, or `me`. */
                readonly owner?: string;
                readonly faction?: string;
                /** @description Whether a sheet is waiting for approval. */
                readonly pending?: boolean;
                /** @description Whether they have an approved sheet, and so can fight. */
                readonly approved?: boolean;
                /** @description The `next` of the page before. */
                readonly after?: string;
                readonly limit?: number;
            };
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["CharacterList"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly CharactersController_register: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["RegisterCharacterDto"];
            };
        };
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["CharacterView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly CharactersController_import: {
        readonly parameters: {
            readonly query?: {
                /** @description For rows that have no ruleset column. */
                readonly ruleset?: string;
                /** @description Checks every row and stores nothing. */
                readonly dryRun?: boolean;
                /** @description Only if the guess is wrong. */
                readonly encoding?: string;
            };
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "text/csv": string;
            };
        };
        readonly responses: {
            /** @description A dry run: nothing was stored. */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["RosterReport"];
                };
            };
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["RosterReport"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly CharactersController_state: {
        readonly parameters: {
            readonly query?: {
                /** @description A date with the year first, and perhaps a time. The moment to describe. By default, now. */
                readonly at?: string;
            };
            readonly header?: never;
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["CharacterState"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly CharactersController_update: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["UpdateCharacterDto"];
            };
        };
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["CharacterView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly CharactersController_timeline: {
        readonly parameters: {
            readonly query?: {
                readonly offset?: number;
                readonly limit?: number;
            };
            readonly header?: never;
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["Timeline"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly CharactersController_heal: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["HealDto"];
            };
        };
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["CharacterView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly SheetsController_propose: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["ProposeSheetDto"];
            };
        };
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["CharacterView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly SheetsController_approve: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
                readonly version: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["CharacterView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly SheetsController_reject: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
                readonly version: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["ReasonDto"];
            };
        };
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["CharacterView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly SheetsController_withdraw: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
                readonly version: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["CharacterView"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly TablesController_list: {
        readonly parameters: {
            readonly query?: {
                /** @description A date with the year first, and perhaps a time. The entries as a fight of this date takes them. By default, the newest. */
                readonly at?: string;
            };
            readonly header?: never;
            readonly path: {
                readonly ruleset: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["TableList"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly TablesController_csv: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path: {
                readonly ruleset: string;
                readonly table: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "text/csv": string;
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly TablesController_history: {
        readonly parameters: {
            readonly query?: {
                readonly offset?: number;
                readonly limit?: number;
                /** @description One entry, by any name that it has had. */
                readonly name?: string;
            };
            readonly header?: never;
            readonly path: {
                readonly ruleset: string;
                readonly table: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["TableHistory"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly TablesController_sheets: {
        readonly parameters: {
            readonly query?: {
                readonly offset?: number;
                readonly limit?: number;
                /** @description One entry, by any name that it has had. */
                readonly name?: string;
                readonly how?: "differs" | "removed" | "same" | "named";
            };
            readonly header?: never;
            readonly path: {
                readonly ruleset: string;
                readonly table: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["TableUses"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly TablesController_import: {
        readonly parameters: {
            readonly query?: {
                /** @description Answers with each entry before and after, and the sheets that name it, and stores nothing. */
                readonly dryRun?: boolean;
                /** @description It mends a mistake, so past fights that are entered from now on take the new values too. */
                readonly correction?: boolean;
                /** @description Removes the entries that the file lacks. */
                readonly removeMissing?: boolean;
                /** @description Only if the guess is wrong. */
                readonly encoding?: string;
            };
            readonly header?: {
                /** @description The revision that you last saw. If the game's tables have changed since, the answer is 412. */
                readonly "If-Match"?: string;
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly ruleset: string;
                readonly table: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "text/csv": string;
            };
        };
        readonly responses: {
            /** @description A dry run: nothing was stored. */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["TablePreview"] | components["schemas"]["TableRevised"];
                };
            };
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["TablePreview"] | components["schemas"]["TableRevised"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly TablesController_edit: {
        readonly parameters: {
            readonly query?: {
                /** @description Answers with each entry before and after, and the sheets that name it, and stores nothing. */
                readonly dryRun?: boolean;
                /** @description It mends a mistake, so past fights that are entered from now on take the new values too. */
                readonly correction?: boolean;
            };
            readonly header?: {
                /** @description The revision that you last saw. If the game's tables have changed since, the answer is 412. */
                readonly "If-Match"?: string;
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly ruleset: string;
                readonly table: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["TableEditsDto"];
            };
        };
        readonly responses: {
            /** @description A dry run: nothing was stored. */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["TablePreview"] | components["schemas"]["TableRevised"];
                };
            };
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["TablePreview"] | components["schemas"]["TableRevised"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly SearchController_headToHead: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path: {
                readonly id: string;
                readonly opponent: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["HeadToHead"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly BoardsController_characters: {
        readonly parameters: {
            readonly query?: {
                readonly offset?: number;
                readonly limit?: number;
                /** @description A season's id, or `current`. By default, all time. */
                readonly season?: string;
                /** @description Rate only the fights with this tag. */
                readonly tag?: string;
                /** @description CSV is the whole board. */
                readonly format?: "json" | "csv";
            };
            readonly header?: {
                /** @description The ETag of the copy that you have. */
                readonly "If-None-Match"?: string;
            };
            readonly path: {
                readonly ruleset: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    /** @description It changes whenever the content does. */
                    readonly ETag?: string;
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["Board"];
                    readonly "text/csv": string;
                };
            };
            /** @description Your copy is still right. */
            readonly 304: {
                headers: {
                    /** @description It changes whenever the content does. */
                    readonly ETag?: string;
                    readonly [name: string]: unknown;
                };
                content?: never;
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly BoardsController_factions: {
        readonly parameters: {
            readonly query?: {
                readonly offset?: number;
                readonly limit?: number;
                /** @description A season's id, or `current`. By default, all time. */
                readonly season?: string;
                /** @description Rate only the fights with this tag. */
                readonly tag?: string;
                /** @description CSV is the whole board. */
                readonly format?: "json" | "csv";
            };
            readonly header?: {
                /** @description The ETag of the copy that you have. */
                readonly "If-None-Match"?: string;
            };
            readonly path: {
                readonly ruleset: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    /** @description It changes whenever the content does. */
                    readonly ETag?: string;
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["Board"];
                    readonly "text/csv": string;
                };
            };
            /** @description Your copy is still right. */
            readonly 304: {
                headers: {
                    /** @description It changes whenever the content does. */
                    readonly ETag?: string;
                    readonly [name: string]: unknown;
                };
                content?: never;
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly BoardsController_character: {
        readonly parameters: {
            readonly query?: {
                readonly offset?: number;
                readonly limit?: number;
                /** @description A season's id, or `current`. By default, all time. */
                readonly season?: string;
                /** @description Rate only the fights with this tag. */
                readonly tag?: string;
            };
            readonly header?: {
                /** @description The ETag of the copy that you have. */
                readonly "If-None-Match"?: string;
            };
            readonly path: {
                readonly ruleset: string;
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    /** @description It changes whenever the content does. */
                    readonly ETag?: string;
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["RatingHistory"];
                };
            };
            /** @description Your copy is still right. */
            readonly 304: {
                headers: {
                    /** @description It changes whenever the content does. */
                    readonly ETag?: string;
                    readonly [name: string]: unknown;
                };
                content?: never;
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly BoardsController_faction: {
        readonly parameters: {
            readonly query?: {
                readonly offset?: number;
                readonly limit?: number;
                /** @description A season's id, or `current`. By default, all time. */
                readonly season?: string;
                /** @description Rate only the fights with this tag. */
                readonly tag?: string;
            };
            readonly header?: {
                /** @description The ETag of the copy that you have. */
                readonly "If-None-Match"?: string;
            };
            readonly path: {
                readonly ruleset: string;
                readonly name: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    /** @description It changes whenever the content does. */
                    readonly ETag?: string;
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["RatingHistory"];
                };
            };
            /** @description Your copy is still right. */
            readonly 304: {
                headers: {
                    /** @description It changes whenever the content does. */
                    readonly ETag?: string;
                    readonly [name: string]: unknown;
                };
                content?: never;
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly BoardsController_live: {
        readonly parameters: {
            readonly query?: {
                readonly offset?: number;
                readonly limit?: number;
                /** @description A season's id, or `current`. By default, all time. */
                readonly season?: string;
                /** @description Rate only the fights with this tag. */
                readonly tag?: string;
                readonly of?: "characters" | "factions";
            };
            readonly header?: {
                /** @description The id of the last event that you have. */
                readonly "Last-Event-ID"?: string;
            };
            readonly path: {
                readonly ruleset: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description Server-sent events. The schema is that of each event's `data`. */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "text/event-stream": components["schemas"]["Board"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly BoardsController_tags: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path: {
                readonly ruleset: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["TagList"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly BoardsController_farming: {
        readonly parameters: {
            readonly query?: {
                /** @description A date with the year first, and perhaps a time. */
                readonly from?: string;
                /** @description A date with the year first, and perhaps a time. */
                readonly to?: string;
            };
            readonly header?: never;
            readonly path: {
                readonly ruleset: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["FarmingReport"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly EmbedsController_page: {
        readonly parameters: {
            readonly query?: {
                readonly of?: "characters" | "factions";
                /** @description A season's id, or `current`. By default, all time. */
                readonly season?: string;
                /** @description Rate only the fights with this tag. */
                readonly tag?: string;
                /** @description By default, 10. */
                readonly limit?: number;
                /** @description By default, light. */
                readonly theme?: "light" | "dark";
                /** @description Ignored. A new value gets past a cache, such as that of Discord. */
                readonly v?: string;
            };
            readonly header?: {
                /** @description The ETag of the copy that you have. */
                readonly "If-None-Match"?: string;
            };
            readonly path: {
                readonly ruleset: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    /** @description It changes whenever the content does. */
                    readonly ETag?: string;
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "text/html": string;
                };
            };
            /** @description Your copy is still right. */
            readonly 304: {
                headers: {
                    /** @description It changes whenever the content does. */
                    readonly ETag?: string;
                    readonly [name: string]: unknown;
                };
                content?: never;
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly EmbedsController_image: {
        readonly parameters: {
            readonly query?: {
                readonly of?: "characters" | "factions";
                /** @description A season's id, or `current`. By default, all time. */
                readonly season?: string;
                /** @description Rate only the fights with this tag. */
                readonly tag?: string;
                /** @description By default, 10. */
                readonly limit?: number;
                /** @description By default, light. */
                readonly theme?: "light" | "dark";
                /** @description Ignored. A new value gets past a cache, such as that of Discord. */
                readonly v?: string;
            };
            readonly header?: {
                /** @description The ETag of the copy that you have. */
                readonly "If-None-Match"?: string;
            };
            readonly path: {
                readonly ruleset: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    /** @description It changes whenever the content does. */
                    readonly ETag?: string;
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "image/png": string;
                };
            };
            /** @description Your copy is still right. */
            readonly 304: {
                headers: {
                    /** @description It changes whenever the content does. */
                    readonly ETag?: string;
                    readonly [name: string]: unknown;
                };
                content?: never;
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly EmbedsController_codes: {
        readonly parameters: {
            readonly query?: {
                readonly of?: "characters" | "factions";
                /** @description A season's id, or `current`. By default, all time. */
                readonly season?: string;
                /** @description Rate only the fights with this tag. */
                readonly tag?: string;
                /** @description By default, 10. */
                readonly limit?: number;
                /** @description By default, light. */
                readonly theme?: "light" | "dark";
                /** @description Ignored. A new value gets past a cache, such as that of Discord. */
                readonly v?: string;
            };
            readonly header?: never;
            readonly path: {
                readonly ruleset: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["EmbedCodes"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly FeedController_page: {
        readonly parameters: {
            readonly query?: {
                /** @description The `cursor` of the last entry that you have. */
                readonly after?: string;
                readonly ruleset?: string;
                readonly limit?: number;
            };
            readonly header?: {
                /** @description The ETag of the copy that you have. */
                readonly "If-None-Match"?: string;
            };
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    /** @description It changes whenever the content does. */
                    readonly ETag?: string;
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["Feed"];
                };
            };
            /** @description Your copy is still right. */
            readonly 304: {
                headers: {
                    /** @description It changes whenever the content does. */
                    readonly ETag?: string;
                    readonly [name: string]: unknown;
                };
                content?: never;
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly FeedController_live: {
        readonly parameters: {
            readonly query?: {
                /** @description The `cursor` of the last entry that you have. */
                readonly after?: string;
                readonly ruleset?: string;
                readonly limit?: number;
            };
            readonly header?: {
                /** @description The id of the last event that you have. */
                readonly "Last-Event-ID"?: string;
            };
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description Server-sent events. The schema is that of each event's `data`. */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "text/event-stream": components["schemas"]["FeedEntry"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly FightRatingsController_of: {
        readonly parameters: {
            readonly query?: {
                /** @description A season's id, or `current`. By default, all time. */
                readonly season?: string;
                /** @description The token of the fight's share link. */
                readonly share?: string;
            };
            readonly header?: {
                /** @description The token of the fight's share link. */
                readonly "X-Share-Token"?: string;
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["FightRatings"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly FightRatingsController_duplicates: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["DuplicateList"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly FightRatingsController_unconfirmed: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["EncounterList"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly FightRatingsController_markDistinct: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description The token of the fight's share link. */
                readonly "X-Share-Token"?: string;
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["ReasonDto"];
            };
        };
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": {
                        readonly id: string;
                    };
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly UnreviewedController_list: {
        readonly parameters: {
            readonly query?: {
                /** @description The `next` of the page before. */
                readonly after?: number;
            };
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["UnreviewedList"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly UnreviewedController_review: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description The token of the fight's share link. */
                readonly "X-Share-Token"?: string;
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["ReasonDto"];
            };
        };
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": {
                        readonly id: string;
                    };
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly SeasonsController_list: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["SeasonList"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly SeasonsController_create: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["CreateSeasonDto"];
            };
        };
        readonly responses: {
            /** @description Created */
            readonly 201: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["Season"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly SeasonsController_remove: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["SeasonList"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly SeasonsController_update: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description Any text of your own. Sending the same request with it again gets the first answer. */
                readonly "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody: {
            readonly content: {
                readonly "application/json": components["schemas"]["UpdateSeasonDto"];
            };
        };
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["Season"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly DiceController_ofFight: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: {
                /** @description The token of the fight's share link. */
                readonly "X-Share-Token"?: string;
            };
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["FightDice"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly DiceController_ofCharacter: {
        readonly parameters: {
            readonly query?: {
                /** @description A date with the year first, and perhaps a time. */
                readonly from?: string;
                /** @description A date with the year first, and perhaps a time. */
                readonly to?: string;
            };
            readonly header?: never;
            readonly path: {
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["CharacterDice"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly DiceController_flags: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path?: never;
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["DiceFlags"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
    readonly HistoriesController_history: {
        readonly parameters: {
            readonly query?: never;
            readonly header?: never;
            readonly path: {
                /** @description A member's id, or `me`. */
                readonly id: string;
            };
            readonly cookie?: never;
        };
        readonly requestBody?: never;
        readonly responses: {
            /** @description OK */
            readonly 200: {
                headers: {
                    readonly [name: string]: unknown;
                };
                content: {
                    readonly "application/json": components["schemas"]["FindingHistory"];
                };
            };
            readonly default: components["responses"]["Refusal"];
        };
    };
}
