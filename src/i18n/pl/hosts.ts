import type { en } from '../en/hosts.ts'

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

export const pl: typeof en = {
  hosts: {
    html: 'Własny HTML',
    ...PRODUCTS,
    forum: 'Forum',
  },
  where: {
    html: 'Wklej tam, gdzie ma się pojawić.',
    wordpress:
      'Wklej do bloku „Własny HTML”. Skrypty i ramki może wstawiać administrator lub redaktor. Sieci witryn (multisite) i tańsze plany WordPress.com je usuwają: tam wstaw link, obrazek albo tabelę.',
    mediawiki: 'Wklej w edytorze kodu źródłowego.',
    ghost: 'Wpisz w edytorze /html i wklej do karty.',
    blogger: 'Przełącz edytor na widok HTML i tam wklej.',
    notion: 'Wklej na stronę.',
    fandom: 'Wklej w edytorze źródłowym. Fandom zatwierdza każdy skrypt, więc najpewniejsza jest tabela.',
    obsidian: 'Wklej do notatki.',
    hugo: 'Wklej do pliku Markdown strony.',
    jekyll: 'Wklej do wpisu, zostawiając pusty wiersz przed i po.',
    forum: 'Wklej do posta. Jeśli forum nie obsługuje tabel, wybierz obrazek.',
  },
  recipes: {
    element: 'Widżet',
    script: 'Widżet w jednym znaczniku',
    marker: 'Widżet w zwykłych znacznikach',
    wiki: 'Widżet',
    publish: 'Widżet (własna domena)',
    shortcode: 'Widżet',
    frame: 'Ramka',
    frameLink: 'Ramka',
    pageLink: 'Link, który się rozwija',
    image: 'Obrazek',
    markdownImage: 'Obrazek, Markdown',
    bbcodeImage: 'Obrazek, BBCode',
    wikiImage: 'Obrazek, wikikod',
    html: 'Tabela, HTML',
    markdown: 'Tabela, Markdown',
    wikitext: 'Tabela, wikikod',
    bbcode: 'Tabela, BBCode',
  },
  oneScript:
    'Jeśli na stronie jest kilka widżetów, zostaw tylko jeden znacznik <script>. Strona wczyta się szybciej.',
  whereFor: {
    frameLink: 'Wpisz /embed, wklej ten adres i rozciągnij blok do właściwej wysokości.',
    pageLink: 'Wklej ten adres w osobnym wierszu. Może to zrobić każdy autor.',
  },
  setUp: {
    wiki: 'Administrator interfejsu dopisuje ten wiersz na stronie MediaWiki:Common.js.',
    publish: 'Dopisz ten wiersz do publish.js w głównym folderze sejfu. Działa tylko we własnej domenie.',
    shortcode: 'Zapisz to jako layouts/shortcodes/kostka.html.',
  },
}
