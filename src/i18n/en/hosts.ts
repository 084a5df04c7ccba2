const PRODUCTS = {
  wordpress: 'WordPress',
  mediawiki: 'MediaWiki',
  ghost: 'Ghost',
  blogger: 'Blogger',
  notion: 'Notion',
  fandom: 'Fandom',
  obsidian: 'Obsidian Publish',
  hugo: 'Hugo',
  jekyll: 'Jekyll',
}

export const en = {
  hosts: {
    html: 'My own HTML',
    ...PRODUCTS,
    forum: 'A forum',
  },
  where: {
    html: 'Paste it where it should appear.',
    wordpress:
      'Paste it into a Custom HTML block. Scripts and frames need an administrator or an editor. Multisite networks, and WordPress.com’s lower plans, strip them: use a link, a picture or a table there.',
    mediawiki: 'Paste it in the source editor.',
    ghost: 'Type /html in the editor, and paste it into the card.',
    blogger: 'Switch the editor to HTML view, and paste it there.',
    notion: 'Paste it into the page.',
    fandom: 'Paste it in the source editor. Fandom reviews every script, so a table is the sure way.',
    obsidian: 'Paste it into the note.',
    hugo: 'Paste it into the page’s Markdown.',
    jekyll: 'Paste it into the post, with an empty line before and after.',
    forum: 'Paste it into the post. Some forums have no tables; a picture works there.',
  },
  recipes: {
    element: 'Widget',
    script: 'Widget in one tag',
    marker: 'Widget in plain tags',
    wiki: 'Widget',
    publish: 'Widget (own domain)',
    shortcode: 'Widget',
    frame: 'Frame',
    frameLink: 'Frame',
    pageLink: 'Link that unfolds',
    image: 'Picture',
    markdownImage: 'Picture, Markdown',
    bbcodeImage: 'Picture, BBCode',
    wikiImage: 'Picture, wikitext',
    html: 'Table, HTML',
    markdown: 'Table, Markdown',
    wikitext: 'Table, wikitext',
    bbcode: 'Table, BBCode',
  },
  oneScript: 'With several widgets on a page, keep just one <script> tag. The page then loads quicker.',
  /** In place of `where`. */
  whereFor: {
    frameLink: 'Type /embed, paste this address, and drag the block to the height you want.',
    pageLink: 'Paste this address on a line of its own. Any author may do so.',
  },
  setUp: {
    wiki: 'An interface administrator adds this line to the page MediaWiki:Common.js.',
    publish: 'Add this line to publish.js at the top of the vault. It runs only on your own domain.',
    shortcode: 'Save this as layouts/shortcodes/kostka.html.',
  },
}
