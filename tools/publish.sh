# shellcheck shell=bash
# ./kiln publish: uploads one game's packages to itch.io.
# shellcheck disable=SC2154 # ./kiln sets games and dist.

# publish [GAME] USER/PROJECT [--dry-run]
publish() {
    local word game='' project='' dry_run=false
    for word in "$@"; do
        if [[ $word == --dry-run ]]; then
            dry_run=true
        elif [[ -z $game && " ${games[*]} " == *" $word "* ]]; then
            game=$word
        elif [[ -z $project && $word =~ ^[[:alnum:]][[:alnum:]_-]*/[[:alnum:]_-]+$ ]]; then
            project=$word
        else
            refuse "'$word' is not a game, --dry-run, or an itch.io project such as user/robodash."
        fi
    done
    [[ -n $project ]] || refuse "Name the itch.io project, as in: ./kiln publish user/robodash"
    if [[ -z $game ]]; then
        game=$(tr -d _- <<<"${project#*/}" | tr '[:upper:]' '[:lower:]' | grep -o -e lava -e robodash) || true
        [[ " ${games[*]} " == *" $game "* ]] ||
            refuse "'$project' does not tell which game it is. Put one of these before it: ${games[*]}."
    fi

    # butler takes a zip or a folder. A desktop game goes as its folder, so that .itch.toml is at the top.
    local uploads=("html5=$game-web.zip" "linux=$game-linux" "windows=$game-windows") upload
    [[ ! -e $dist/$game-macos.zip ]] || uploads+=("mac=$game-macos.zip")
    for upload in "${uploads[@]}"; do
        [[ -e $dist/${upload#*=} ]] || refuse "There is no $dist/${upload#*=}. Run ./kiln package first."
    done
    for upload in "${uploads[@]}"; do
        echo "$project:${upload%=*} <- $dist/${upload#*=}, made $(date -r "$dist/${upload#*=}" '+%F %R')"
    done
    if $dry_run; then
        echo "This was a dry run. Nothing was uploaded."
        return 0
    fi

    has butler || refuse "This needs itch.io's butler on PATH: https://itch.io/docs/butler/"
    local answer=''
    echo -n "Players get these at once. Type yes to upload: "
    read -r answer || true
    [[ $answer == yes ]] || refuse "Nothing was uploaded."
    for upload in "${uploads[@]}"; do
        butler push "$dist/${upload#*=}" "$project:${upload%=*}"
    done
}
