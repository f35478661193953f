import type { BuiltIn } from './built-in';

export const RUSSIAN: BuiltIn = {
  abbreviations: 'ул им проф акад св см рис табл стр т.е т.к т.н',
  cues: {
    introduction: 'введение',
    methods: 'методы|методика|материалы',
    results: 'результаты',
    discussion: 'обсуждение',
    conclusion: 'заключение|выводы',
    aim: 'в (?:данной|настоящей|этой) (?:работе|статье)|цель(?:ю)? (?:работы|исследования|статьи)',
    finding: 'таким образом|показано,? что|установлено,? что',
    scholarly: 'и др|исследовани[еяийю]|метод(?:а|ы|ов|ом)?|эксперимент(?:а|ы|ов)?|анализ(?:а)?|выборк[аеи]',
    caption: String.raw`(?:рис(?:унок)?|табл(?:ица)?)\.? ?\d+ ?[.:–—-]|фото ?:`,
    personal: 'я|меня|мне|вы|вас|вам',
    anaphor: 'он|она|оно|они|его|её|ее|их|это',
    guard:
      'не|ни|нет|без|никогда|только|лишь|кроме|если|хотя|но|однако|якобы|возможно|вероятно|видимо|предположительно|' +
      'может|могут|почти|по (?:данным|словам|мнению|информации|версии|оценк[аем]+)|согласно|как|' +
      '(?:сообщ|заяв|сказ|счита|утвержда|отме|переда)[а-я]*',
  },
};

export const CHINESE: BuiltIn = {
  cues: {
    introduction: '引言|前言|绪论',
    methods: '方法',
    results: '结果',
    discussion: '讨论',
    conclusion: '结论|结语|结束语|总结',
    aim: '本文|本研究|提出了?一种',
    finding: '结果(?:表明|显示|发现)|综上',
    scholarly: '研究|算法|方法|模型|实验|分析|文献',
    caption: String.raw`[图表] ?\d+\s|.{0,60}(?:版权|独家)所有`,
    anaphor: '他们?|她们?|它们?',
  },
};

export const JAPANESE: BuiltIn = {
  cues: {
    introduction: 'はじめに|序論',
    conclusion: 'おわりに|結論|まとめ',
    aim: '本(?:研究|論文|稿)',
    scholarly: '本(?:研究|論文|稿)|手法|実験|提案',
    anaphor: '彼女?|彼ら',
  },
};

export const GERMAN: BuiltIn = {
  abbreviations: 'dr prof bzw ca nr vgl sog ggf inkl st z.b d.h u.a',
  cues: {
    introduction: 'einleitung',
    conclusion: 'fazit|zusammenfassung',
    aim: 'diese[mr] (?:beitrag|arbeit|studie)',
    scholarly: 'et al|studien?|methoden?|modelle?|analyse|experimente?|algorithmus|ansatz',
    anaphor: 'er|sie',
  },
};

export const SPANISH: BuiltIn = {
  abbreviations: 'sr sra srta dr dra ud uds pág',
  cues: {
    introduction: 'introducción',
    conclusion: 'resumen|conclusi(?:ón|ones)',
    aim: '(?:este|presente) (?:artículo|trabajo|estudio)|proponemos|presentamos',
    scholarly: 'et al|estudios?|métodos?|modelos?|análisis|experimentos?|algoritmos?',
    anaphor: 'él|ella|ell[oa]s',
  },
};

export const FRENCH: BuiltIn = {
  abbreviations: 'mm mme mlle dr cf',
  cues: {
    introduction: 'introduction',
    conclusion: 'résumé|conclusions?',
    aim: '(?:cet article|ce papier|cette étude|ce travail)|nous (?:proposons|présentons)',
    scholarly: 'et al|études?|méthodes?|modèles?|analyses?|expériences?|algorithmes?|approches?',
    anaphor: 'elles?|ils',
  },
};
